"""Things in the air. A flight is a list of straight legs, and a place on it is the distance flown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar, NamedTuple

from frog.core.game import STEP
from frog.core.geometry import HEIGHT, WIDTH, Point, on_board
from frog.core.state import (
    ANGLE,
    FLAG,
    PIXELS,
    POINT,
    TEXT,
    Converted,
    Kept,
    Kinds,
    ListOf,
    Maybe,
    Number,
    Row,
    Shared,
    require,
)
from frog.marbles.rules.balls import COLOR, Color

SHOT_SPEED = 22.0  # Diameters a second.
ACROSS_THE_BOARD = math.hypot(WIDTH, HEIGHT) + 100


class Leg(NamedTuple):
    origin: Point
    angle: float
    start: float = 0  # The distances flown at its two ends.
    end: float = math.inf

    def point(self, flown: float) -> Point:
        (x, y), along = self.origin, flown - self.start
        return x + math.cos(self.angle) * along, y + math.sin(self.angle) * along

    @property
    def line(self) -> tuple[Point, Point]:
        """Its two ends. One that nothing stops is cut off beyond the board."""
        return self.origin, self.point(min(self.end, self.start + ACROSS_THE_BOARD))


_LEG = Converted(Row(POINT, ANGLE, PIXELS, Maybe(PIXELS, absent=math.inf)), tuple, Leg._make)


@dataclass(eq=False)
class Missile:
    id: ClassVar[str]  # What it is kept as, if it can be in the air between two steps.
    sprite: ClassVar[str] = ""  # For one that is not a ball. With neither, its feature draws it.
    girth: ClassVar[float] = 1  # Its width, in diameters.
    is_instant: ClassVar[bool] = False  # It makes its whole flight in one step.
    hurts: ClassVar[bool] = True
    legs: Sequence[Leg]
    speed: float  # Pixels a second.
    flown: float = 0
    last_flown: float = 0
    spent: bool = False  # Whether something has stopped it.
    prize: str = ""  # The id of the feature whose prize it took.

    kept = Kept(
        legs=ListOf(_LEG, most=20),
        speed=Number(50, 1_000_000),
        flown=PIXELS,
        last_flown=PIXELS,
        spent=FLAG,
        prize=TEXT,
    )

    def restored(self, _game: object) -> None:
        legs = self.legs
        is_unbroken = all(before.end == after.start for before, after in pairwise(legs))
        require(legs and is_unbroken and all(leg.start <= leg.end for leg in legs), "a flight is broken")
        require(all(on_board(*leg.origin, margin=WIDTH) for leg in legs), "a flight is far off the board")

    @property
    def rebounds(self) -> int:
        """How many it has made so far."""
        return sum(leg.start <= self.flown for leg in self.legs[1:])

    def leg_at(self, flown: float) -> Leg:
        for leg in reversed(self.legs):
            if leg.start <= flown:
                break
        return leg

    def point(self, flown: float) -> Point:
        return self.leg_at(flown).point(flown)

    def flown_at(self, blend: float) -> float:
        """Part of the way through its last step, for drawing."""
        return self.last_flown + (self.flown - self.last_flown) * blend

    def fly(self) -> list[tuple[Point, Point]]:
        """Move on by one step, and give the ends of each straight part of that move."""
        self.last_flown = self.flown
        self.flown = min(self.flown + self.speed * STEP, self.legs[-1].end)
        corners = [leg.origin for leg in self.legs if self.last_flown < leg.start < self.flown]
        return list(pairwise([self.point(self.last_flown), *corners, self.point(self.flown)]))

    @property
    def is_blocked(self) -> bool:
        """Whether it has come to a barrier that it does not rebound from."""
        return self.flown >= self.legs[-1].end

    def is_gone(self, ball_size: float) -> bool:
        return not on_board(*self.point(self.flown), margin=ball_size)


@dataclass(eq=False)
class Shot(Missile):
    id = "ball"
    color: Color = field(kw_only=True)

    kept = Kept(color=COLOR)


def _blank(kind: type[Missile], _game: object) -> Missile:
    return kind([], 1000, color=Color.RED) if issubclass(kind, Shot) else kind([], 1000)


MISSILE = Shared("missiles", Kinds(Missile, _blank))
