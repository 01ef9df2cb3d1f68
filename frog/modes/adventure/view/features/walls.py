"""Walls are painted into the board, and view/rebounds.py shows what strikes them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.modes.adventure.features.walls import Walls
from frog.modes.adventure.view.feature import FeatureView
from frog.modes.frontend import HelpRow


class WallsView(FeatureView[Walls]):
    art = ("rebound-",)
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        "Getting about": [
            HelpRow(
                "help-walls",
                "A shot rebounds from a wall up to three times, and bursts at the fourth. "
                "A bank shot pays double. Walls stop the tongue.",
            )
        ]
    }


VIEW = WallsView
