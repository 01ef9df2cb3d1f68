"""Bumpers: round things that shots rebound from, and that stop the tongue."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from frog.content.levelfile.fields import AtMost, Coordinate, Numeric
from frog.content.levelfile.findings import Finding
from frog.core.events import Event, event_class
from frog.core.geometry import direction
from frog.marbles.rules.barriers import Barrier
from frog.rolling.features.footing import barrier_errors, barrier_warnings
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField, Sweep
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel


@event_class
class Bumped(Event):
    """A rebound was off a bumper."""

    kind = "bumped"
    bumper: int
    side: float  # The angle from its middle to the missile.
    count: int  # Of the missile's rebounds, from 1.


def _three_numbers(value: object) -> object:
    if isinstance(value, dict) and {key for key in value if not key.startswith("x-")} == {"x", "y", "radius"}:
        return [value["x"], value["y"], value["radius"]]
    if not isinstance(value, list) or len(value) != 3:
        raise ValueError('must be three numbers, x, y and a radius, as in "bumpers": [[640, 200, 30]]')
    return value


Radius = Annotated[float, Field(ge=8, le=200), Numeric]
Bumper = Annotated[tuple[Coordinate, Coordinate, Radius], BeforeValidator(_three_numbers)]


class Bumpers(Feature):
    id = "bumpers"
    is_shared = True
    level_field: ClassVar[LevelField | None] = (
        Annotated[list[Bumper], AtMost(30, "bumpers")],
        Field(default=[], description="Circles [x, y, radius] that shots rebound from."),
    )

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, bumper in enumerate(cls.barriers(level)):
            yield from barrier_errors(layout, (cls.id, index), "this bumper", [bumper])

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, bumper in enumerate(cls.barriers(level)):
            yield from barrier_warnings(level, (cls.id, index), "this bumper", [bumper])

    @classmethod
    def barriers(cls, level: RollingLevel) -> Iterable[Barrier]:
        return [Barrier((x, y), (x, y), radius) for x, y, radius in level.features[cls.id]]

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        corners = [leg.origin for leg in sweep.missile.legs[1:]]
        if sweep.start not in corners:
            return ()
        reach = sweep.missile.girth * self.level.ball_size / 2 + 1
        return [
            Bumped(index, direction(bumper.start, sweep.start), corners.index(sweep.start) + 1)
            for index, bumper in enumerate(self.barriers(self.level))
            if bumper.clearance(sweep.start) < reach
        ]
