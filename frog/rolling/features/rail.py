"""The rail: the frog slides to the point nearest the aim, and fires at right angles to it."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, ClassVar

import numpy as np
from pydantic import BeforeValidator, Field

from frog.content.levelfile.fields import Spot
from frog.content.levelfile.findings import Finding
from frog.core.events import Event, event_class
from frog.core.geometry import ROUNDING, Point, between, direction, each_on_board, nearest_on_line
from frog.core.state import POINT, Kept
from frog.marbles.rules.course import Course
from frog.marbles.rules.frog import FROG_RADIUS, Frog, Mount
from frog.rolling.features.footing import footing_warnings, off_the_board
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

_SHORTEST = 60
_SLIDE = 60  # Pixels from one Slid to the next.


@event_class
class Slid(Event):
    """The frog has gone some way along its rail."""

    kind = "slid"
    x: float
    y: float


def _two_points(value: object) -> object:
    if (
        not isinstance(value, list)
        or len(value) != 2
        or not all(isinstance(end, list | dict) for end in value)
    ):
        raise ValueError("must be its two ends, as in [[200, 650], [1080, 650]]")
    return value


class RailMount(Mount):
    def __init__(self, start: Point, end: Point, near: Point, course: Course) -> None:
        super().__init__(nearest_on_line(near, start, end))
        self.ends = start, end
        self.heading = direction(start, end)
        self.sides = self._sides_with_tracks(course) or (-1, 1)  # 1 is to the right of the heading.

    @property
    def stands(self) -> Sequence[tuple[Point, Point]]:
        return [self.ends]

    def along(self, frog: Frog) -> float:
        return math.dist(self.ends[0], (frog.x, frog.y))

    def facing(self, side: int) -> float:
        return math.remainder(self.heading + side * math.pi / 2, math.tau)

    def seat(self, frog: Frog) -> None:
        frog.angle = min(map(self.facing, self.sides), key=math.sin)  # Upward, if it has the choice.

    def aim(self, frog: Frog, x: float, y: float) -> None:
        frog.x, frog.y = nearest_on_line((x, y), *self.ends)
        aside = (y - frog.y) * math.cos(self.heading) - (x - frog.x) * math.sin(self.heading)
        if abs(aside) > ROUNDING and (side := 1 if aside > 0 else -1) in self.sides:
            frog.angle = self.facing(side)

    def poses(self, count: int) -> Iterator[tuple[Point, float]]:
        for side in self.sides:
            for place in range(count):
                yield between(*self.ends, place / (count - 1)), self.facing(side)

    def _sides_with_tracks(self, course: Course) -> tuple[int, ...]:
        points = np.vstack([track.samples for track in course.tracks])
        local = (points[each_on_board(points)] @ (1, 1j) - complex(*self.ends[0])) * np.exp(
            -1j * self.heading
        )
        facing = local[(local.real >= 0) & (local.real <= math.dist(*self.ends))]
        aside = (facing if len(facing) else local).imag
        return tuple(side for side in (-1, 1) if (side * aside > FROG_RADIUS / 2).any())


class Rail(Feature):
    id = "rail"
    level_field: ClassVar[LevelField | None] = (
        Annotated[tuple[Spot, Spot], BeforeValidator(_two_points)] | None,
        Field(
            default=None, description="The ends [[x, y], [x, y]] of a straight rail for the frog to slide on."
        ),
    )

    kept = Kept(slid_from=POINT.at("_slid_from"))

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self._slid_from = level.frog

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        ends = level.features[cls.id]
        if level.features["pads"]:
            yield Finding((cls.id,), 'a level has a rail or pads, not both; remove "rail" or "pads"')
        for index, end in enumerate(ends):
            yield from off_the_board((cls.id, index), "this end of the rail", end)
        if math.dist(*ends) < _SHORTEST:
            yield Finding(
                (cls.id,), f"the rail is too short to slide on; put its ends {_SHORTEST} px apart or more"
            )

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        yield from footing_warnings(level, (cls.id,), "the rail", level.features[cls.id])

    @classmethod
    def mount(cls, level: RollingLevel) -> RailMount:
        start, end = level.features[cls.id]
        return RailMount(start, end, level.frog, level.course)

    def step(self, board: Board) -> Sequence[Event]:
        at = board.shooter.frog.x, board.shooter.frog.y
        if math.dist(at, self._slid_from) < _SLIDE:
            return ()
        self._slid_from = at
        return [Slid(*at)]
