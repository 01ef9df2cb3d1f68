"""Things beside the tracks that a shot can hit, as a player sees them."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from frog.core.geometry import Point, nearest_on_line
from frog.marbles.rules.balls import Color
from frog.marbles.rules.missiles import Leg


class Role(Enum):
    PRIZE = auto()  # Worth points.
    FOE = auto()  # Hitting it is how the level is won.
    GUARD = auto()  # It keeps shots from a foe until it is broken.
    LURKER = auto()  # A foe that shots pass by for now.
    THREAT = auto()  # It will do harm unless it is hit.
    OBSTACLE = auto()  # It only stops the shot.


class Target(NamedTuple):
    x: float
    y: float
    radius: float
    role: Role = Role.PRIZE
    velocity: Point = (0, 0)  # Pixels a second.
    color: Color | None = None  # The only one that counts against it.
    needs_bank: bool = False  # Only a shot that has rebounded counts.
    heading_for: Point | None = None  # Where a threat to the frog will land.

    @property
    def stops_missiles(self) -> bool:
        return self.role not in (Role.PRIZE, Role.LURKER)

    def after(self, seconds: float) -> "Target":
        """If it keeps on as it is going."""
        return self._replace(x=self.x + self.velocity[0] * seconds, y=self.y + self.velocity[1] * seconds)


def first_target(targets: Sequence[Target], legs: Sequence[Leg], width: float) -> tuple[Target, float] | None:
    """What would stop a missile so many pixels wide if all stood still, and after flying how far."""
    for leg in legs:
        met = []
        for target in targets:
            nearest = nearest_on_line(target[:2], *leg.line)
            clearance = (target.radius + width / 2) ** 2 - math.dist(nearest, target[:2]) ** 2
            if target.stops_missiles and clearance >= 0:
                met.append(
                    (target, leg.start + max(0, math.dist(leg.origin, nearest) - math.sqrt(clearance)))
                )
        if met:
            return min(met, key=lambda each: each[1])
    return None
