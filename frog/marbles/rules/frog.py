"""The frog's place and aim, and what it stands on."""

import math
from collections.abc import Iterator, Sequence

from frog.core.events import Event
from frog.core.geometry import HEIGHT, WIDTH, Point
from frog.core.state import ANGLE, Kept, Number
from frog.marbles.rules.barriers import MOST_REBOUNDS, NO_BARRIERS, Barriers
from frog.marbles.rules.missiles import Leg

FROG_RADIUS = 60


class Frog:
    kept = Kept(x=Number(-1, WIDTH + 1), y=Number(-1, HEIGHT + 1), angle=ANGLE)

    def __init__(self, position: Point, barriers: Barriers = NO_BARRIERS) -> None:
        self.x, self.y = position
        self.angle = -math.pi / 2 if self.y > HEIGHT / 3 else math.atan2(HEIGHT, WIDTH / 2 - self.x)
        self.barriers = barriers

    def mouth(self, angle: float, beyond: float = 0) -> Point:
        reach = FROG_RADIUS + beyond
        return self.x + math.cos(angle) * reach, self.y + math.sin(angle) * reach

    def line_of_fire(self, turn: float = 0, girth: float = 1, rebounds: int = MOST_REBOUNDS) -> list[Leg]:
        """The flight of something that is spat `turn` radians from the aim."""
        return self.barriers.flight((self.x, self.y), self.angle + turn, FROG_RADIUS, girth, rebounds)


class Mount:
    """Where the frog stands, and what aiming does to it. This one stays put and turns."""

    is_moving = False  # The frog can't fire on the way.

    def __init__(self, position: Point) -> None:
        self.position = position  # Where the frog starts.

    def seat(self, frog: Frog) -> None:
        """Before the first step."""

    def aim(self, frog: Frog, x: float, y: float) -> None:
        if (x, y) != (frog.x, frog.y):
            frog.angle = math.atan2(y - frog.y, x - frog.x)

    def hop(self, frog: Frog, pad: int) -> Event | None:
        return None

    def move(self, frog: Frog) -> Event | None:
        """Once a step, while it is moving."""
        return None

    @property
    def stands(self) -> Sequence[tuple[Point, Point]]:
        """Everywhere that the frog can be, as lines. A single place is a line of no length."""
        return [(self.position, self.position)]

    def poses(self, count: int) -> Iterator[tuple[Point, float]]:
        """Places and angles that the frog can fire from: about `count` for each of its stands."""
        for place, _ in self.stands:
            for turn in range(count):
                yield place, turn * math.tau / count
