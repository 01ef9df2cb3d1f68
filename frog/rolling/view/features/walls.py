"""Walls are painted into the board, and view/rebounds.py shows what strikes them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.messages import tr
from frog.engine.effects.effects import Effects
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.view.obstacles import boxes_on_line
from frog.rolling.features.walls import WALL_THICKNESS, Walls
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView

_SIDE = 2 * WALL_THICKNESS


class WallsView(FeatureView[Walls]):
    art = ("rebound-",)
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Getting about"): [
            HelpRow(
                "help-walls",
                tr(
                    "A shot can rebound three times, and bursts at the fourth touch. "
                    "A bank shot pays double. Walls and bumpers stop the tongue."
                ),
            )
        ]
    }

    def __init__(self, feature: Walls, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        lines = feature.barriers(game.level)
        boxes = [box for start, end, _ in lines for box in boxes_on_line(start, end, _SIDE)]
        # One to a place, however many walls cross there.
        self._boxes = list({(box.x // _SIDE, box.y // _SIDE): box for box in boxes}.values())

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return self._boxes


VIEW = WallsView
