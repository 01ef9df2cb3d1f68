"""The frog, and the shots that it spits."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from frog.core.game import STEP, steps
from frog.core.geometry import FROG_RADIUS, HEIGHT, WIDTH, Point, on_board
from frog.marbles.rules.balls import Color

SHOT_SPEED = 22.0  # Diameters a second.
_EARLY_CLICK = steps(0.2)


@dataclass(eq=False)
class Missile:
    origin: Point
    angle: float
    speed: float  # Pixels a second.
    flown: float = 0
    last_flown: float = 0

    def point(self, flown: float) -> Point:
        return self.origin[0] + math.cos(self.angle) * flown, self.origin[1] + math.sin(self.angle) * flown

    def fly(self) -> tuple[Point, Point]:
        """Move on by one step, and give the two ends of that move."""
        self.last_flown = self.flown
        self.flown += self.speed * STEP
        return self.point(self.last_flown), self.point(self.flown)

    def is_gone(self, ball_size: float) -> bool:
        return not on_board(*self.point(self.flown), margin=ball_size)


@dataclass(eq=False)
class Shot(Missile):
    color: Color = field(kw_only=True)


class Frog:
    def __init__(self, position: Point) -> None:
        self.x, self.y = position
        self.angle = -math.pi / 2 if self.y > HEIGHT / 3 else math.atan2(HEIGHT, WIDTH / 2 - self.x)
        self._click_lasts = 0

    def aim(self, x: float, y: float) -> None:
        if (x, y) != (self.x, self.y) and math.isfinite(x) and math.isfinite(y):
            self.angle = math.atan2(y - self.y, x - self.x)

    @property
    def wants_to_fire(self) -> bool:
        return self._click_lasts > 0

    def click(self) -> None:
        """A click that comes a little before the frog can fire is kept."""
        self._click_lasts = _EARLY_CLICK + 1

    def wait(self) -> None:
        self._click_lasts = max(0, self._click_lasts - 1)

    def mouth(self, angle: float, beyond: float = 0) -> Point:
        reach = FROG_RADIUS + beyond
        return self.x + math.cos(angle) * reach, self.y + math.sin(angle) * reach

    def spit(self, color: Color, speed: float) -> Shot:
        self._click_lasts = 0
        return Shot(self.mouth(self.angle), self.angle, speed, color=color)

    def volley(self, turns: Iterable[float], speed: float) -> list[Missile]:
        self._click_lasts = 0
        return [Missile(self.mouth(self.angle + turn), self.angle + turn, speed) for turn in turns]
