"""Things beside the tracks that a shot can hit, as a player sees them."""

from enum import Enum, auto
from typing import NamedTuple

from frog.core.geometry import Point
from frog.marbles.rules.balls import Color


class Role(Enum):
    PRIZE = auto()  # Worth points.
    FOE = auto()  # Hitting it is how the level is won.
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
