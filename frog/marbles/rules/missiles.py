"""Things in the air. A flight is a list of straight legs, and a place on it is the distance flown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar, NamedTuple

from frog.core.game import STEP
from frog.core.geometry import Point, on_board
from frog.marbles.rules.balls import Color

SHOT_SPEED = 22.0  # Diameters a second.


class Leg(NamedTuple):
    origin: Point
    angle: float
    start: float = 0  # The distance flown at its origin. It ends where the next leg starts.


@dataclass(eq=False)
class Missile:
    sprite: ClassVar[str] = ""  # For one that is not a ball.
    legs: Sequence[Leg]
    speed: float  # Pixels a second.
    flown: float = 0
    last_flown: float = 0
    spent: bool = False  # Whether something has stopped it.

    def leg_at(self, flown: float) -> Leg:
        for leg in reversed(self.legs):
            if leg.start <= flown:
                break
        return leg

    def point(self, flown: float) -> Point:
        (x, y), angle, start = self.leg_at(flown)
        return x + math.cos(angle) * (flown - start), y + math.sin(angle) * (flown - start)

    def fly(self) -> list[tuple[Point, Point]]:
        """Move on by one step, and give the ends of each straight part of that move."""
        self.last_flown = self.flown
        self.flown += self.speed * STEP
        corners = [leg.origin for leg in self.legs if self.last_flown < leg.start < self.flown]
        return list(pairwise([self.point(self.last_flown), *corners, self.point(self.flown)]))

    def is_gone(self, ball_size: float) -> bool:
        return not on_board(*self.point(self.flown), margin=ball_size)


@dataclass(eq=False)
class Shot(Missile):
    color: Color = field(kw_only=True)
