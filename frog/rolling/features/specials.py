"""Deals stone, wild and ice balls into the chain, by the level's chances."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from pydantic import Field

from frog.content.levelfile.fields import Chance, Section
from frog.content.levelfile.findings import Finding, warning
from frog.core.geometry import ROUNDING
from frog.marbles.rules.balls import Color, Ice, Marble
from frog.rolling.rules.feature import Feature, LevelField
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

_TOO_MANY_STONES = 0.5


class SpecialsFile(Section):
    stone: Chance = 0
    """A stone matches nothing, and breaks when a ball beside it pops."""
    wild: Chance = 0
    """A wild ball matches any color."""
    ice: Chance = 0
    """Ice has to be matched twice."""


class Specials(Feature):
    id = "specials"
    level_field: ClassVar[LevelField | None] = (
        SpecialsFile | None,
        Field(default=None, description='The chance that a dealt ball is special, such as {"stone": 0.05}.'),
    )

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        chances = level.features[cls.id]
        if (total := chances.stone + chances.wild + chances.ice) > 1 + ROUNDING:
            yield Finding((cls.id,), f"the chances add up to {total:g}; keep their sum to 1 or less")

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        if level.features[cls.id].stone > _TOO_MANY_STONES:
            message = "most balls will be stones, which leaves little to match; 0.05 to 0.15 plays well"
            yield warning((cls.id, "stone"), message)

    @classmethod
    def deal(cls, level: RollingLevel, random: Random, color: Color) -> Marble | None:
        chances, roll = level.features[cls.id], random.random()
        kinds: tuple[tuple[Marble, float], ...] = (
            (Color.STONE, chances.stone),
            (Color.WILD, chances.wild),
            (Ice(color), chances.ice),
        )
        for marble, chance in kinds:
            if (roll := roll - chance) < 0:
                return marble
        return None
