"""Things beside the tracks that a shot can hit, as a player sees them."""

from enum import Enum, auto
from typing import NamedTuple

from frog.core.geometry import Point
from frog.marbles.rules.balls import Color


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

    def after(self, seconds: float) -> "Target":
        """If it keeps on as it is going."""
        return self._replace(x=self.x + self.velocity[0] * seconds, y=self.y + self.velocity[1] * seconds)
