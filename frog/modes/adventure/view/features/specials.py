"""Wild balls in How to Play. Stones and ice have views of their own."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.messages import tr
from frog.modes.adventure.features.specials import Specials
from frog.modes.adventure.view.feature import FeatureView
from frog.modes.frontend import HelpRow


class SpecialsView(FeatureView[Specials]):
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Special balls"): [
            HelpRow("GrR*B", tr("A wild ball counts as any color, so one ball beside it is already a pair.")),
            HelpRow("YY*BB", tr("Spit a wild ball between two pairs, and both of them pop.")),
        ]
    }


VIEW = SpecialsView
