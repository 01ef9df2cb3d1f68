"""Wild balls in How to Play. Stones and ice have views of their own."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.messages import tr
from frog.engine.ui.help import HelpRow
from frog.marbles.rules.balls import Color
from frog.rolling.features.specials import Specials
from frog.rolling.view.feature import FeatureView


class SpecialsView(FeatureView[Specials]):
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Special balls"): [
            HelpRow("GrR*B", tr("A wild ball counts as any color, so one ball beside it is already a pair.")),
            HelpRow("YY*BB", tr("Spit a wild ball between two pairs, and both of them pop.")),
        ]
    }

    def skins_needed(self) -> Sequence[str]:
        level = self.game.level
        chances, iced = level.features[self.feature.id], (f"{color}-ice" for color in level.palette)
        odds = {Color.STONE: chances.stone, Color.WILD: chances.wild, **dict.fromkeys(iced, chances.ice)}
        return [skin for skin, chance in odds.items() if chance]


VIEW = SpecialsView
