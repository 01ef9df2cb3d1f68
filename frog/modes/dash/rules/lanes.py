"""The lanes, what runs along them, and when each runner is in the frog's way."""

from dataclasses import dataclass
from typing import Literal

from frog.core.geometry import Span
from frog.modes.dash.rules import hopper
from frog.modes.dash.rules.hopper import UNIT

LANES = range(1, 10)  # From the top.
LANE_HEIGHT = 32 * UNIT
EDGES = -16 * UNIT, 656 * UNIT
# How near a runner's center must be to the frog's to touch it. A cat's is a little less than the art shows.
_REACH = {"cat": (23 * UNIT, 19 * UNIT), "bonus": (26 * UNIT, 22 * UNIT)}


def lane_y(lane: int) -> float:
    return 20 * UNIT + LANE_HEIGHT * lane


@dataclass(frozen=True, slots=True)
class Runner:
    kind: Literal["cat", "bonus"]
    x: float
    y: float
    speed: float  # Board pixels a second, negative to the left.
    number: int = 0  # Tells it from the others of its kind.

    def after(self, seconds: float) -> "Runner":
        return Runner(self.kind, self.x + self.speed * seconds, self.y, self.speed, self.number)

    def touches(self, y: float) -> bool:
        across, down = _REACH[self.kind]
        return abs(self.x - hopper.X) < across and abs(self.y - y) < down

    def met_by_leaps(self, bank: float) -> Span:
        """The span of times, in seconds from now, at which a leap from this bank would touch it."""
        across, down = _REACH[self.kind]
        middle = (hopper.X - self.x) / self.speed - abs(self.y - bank) / hopper.SPEED
        half = across / abs(self.speed) + down / hopper.SPEED
        return middle - half, middle + half
