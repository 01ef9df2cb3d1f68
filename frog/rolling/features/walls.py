"""Walls: lines that shots rebound from, and that stop the tongue."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from frog.content.levelfile.fields import AtMost, Spot
from frog.content.levelfile.findings import Finding
from frog.core.geometry import Point
from frog.marbles.rules.barriers import Barrier
from frog.rolling.features.footing import barrier_errors, barrier_warnings
from frog.rolling.rules.feature import Feature, LevelField
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

WALL_THICKNESS = 16


def _a_line(value: object) -> object:
    if (
        not isinstance(value, list)
        or len(value) < 2
        or not all(isinstance(each, list | dict) for each in value)
    ):
        raise ValueError('must be two points or more, as in "walls": [[[100, 90], [400, 90]]]')
    return value


Wall = Annotated[list[Spot], AtMost(50, "points"), BeforeValidator(_a_line)]


class Walls(Feature):
    id = "walls"
    is_shared = True
    level_field: ClassVar[LevelField | None] = (
        Annotated[list[Wall], AtMost(20, "walls")],
        Field(default=[], description="Lines [[x, y], [x, y], ...], 16 px thick, that shots rebound from."),
    )

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, wall in enumerate(level.features[cls.id]):
            if len(set(wall)) < 2:
                yield Finding((cls.id, index), "this wall needs two different points")
            yield from barrier_errors(layout, (cls.id, index), "this wall", _pieces(wall))

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, wall in enumerate(level.features[cls.id]):
            yield from barrier_warnings(level, (cls.id, index), "this wall", _pieces(wall))

    @classmethod
    def barriers(cls, level: RollingLevel) -> Iterable[Barrier]:
        return [piece for wall in level.features[cls.id] for piece in _pieces(wall)]


def _pieces(wall: Sequence[Point]) -> list[Barrier]:
    return [Barrier(start, end, WALL_THICKNESS / 2) for start, end in pairwise(wall) if start != end]
