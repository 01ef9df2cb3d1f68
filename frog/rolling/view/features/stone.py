"""Stones in How to Play. They are drawn, and break, with the other balls: see marbles/view."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.messages import tr
from frog.engine.ui.help import HelpRow
from frog.rolling.features.stone import Stones
from frog.rolling.view.feature import FeatureView


class StonesView(FeatureView[Stones]):
    art = "rubble", "puff"
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Special balls"): [
            HelpRow("G#RrR#B", tr("A stone matches nothing. Pop a ball that touches it, and it breaks.")),
            HelpRow(
                "YY#YY",
                tr("Bombs, cannonballs and the laser break stones too. The last ones crumble by themselves."),
            ),
        ]
    }


VIEW = StonesView
