"""Balls: their colors, their place on a track, where new ones come from, and runs of them."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from frog.core.geometry import Point
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track

SHORTEST_RUN = 3
USUAL_BALL = 44  # The diameter that art and effects are made for.


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    WHITE = "white"
    ORANGE = "orange"
    CYAN = "cyan"

    @property
    def letter(self) -> str:
        return self.name[0]


COLORS = tuple(Color)
BY_LETTER = {color.letter: color for color in Color}
# Each pair stays well apart under the three common kinds of color blindness.
RGB = {
    Color.RED: (0xCC, 0x00, 0x18),
    Color.YELLOW: (0xFD, 0xE5, 0x3D),
    Color.BLUE: (0x24, 0x54, 0xE3),
    Color.GREEN: (0x00, 0xB8, 0x86),
    Color.PURPLE: (0x92, 0x0D, 0x99),
    Color.WHITE: (0xF4, 0xF1, 0xE8),
    Color.ORANGE: (0xF2, 0x7B, 0x0A),
    Color.CYAN: (0x4F, 0xE0, 0xF0),
}


@dataclass(frozen=True, slots=True)
class SeenBall:
    """A ball as the player sees it at one moment."""

    color: Color
    x: float
    y: float
    track: int
    hidden: bool
    power: str | None = None


@dataclass(eq=False, slots=True)
class Ball:
    """A ball is a distance along a track. One that has just landed is also lifted off it."""

    color: Color
    distance: float
    track: int = 0
    landing: Point = (0, 0)  # From the track to where the shot struck, in pixels.
    lift: float = 0  # How much of `landing` is left, from 1 to 0.
    last_distance: float = math.nan  # A step ago, so that drawing can fall between steps.
    last_lift: float = 0
    power: str | None = None  # The id of the power-up that it bears.

    def __post_init__(self) -> None:
        self.remember()

    def remember(self) -> None:
        self.last_distance, self.last_lift = self.distance, self.lift

    def position(self, path: Track) -> Point:
        x, y = path.point(self.distance)
        return x + self.landing[0] * self.lift, y + self.landing[1] * self.lift

    def turn_with(self, path: Track) -> None:
        """Keep it on its own side of the line between its neighbors, after a step along a bend."""
        turn = path.heading(self.distance, window=1) - path.heading(self.last_distance, window=1)
        landing = complex(*self.landing) * cmath.rect(1, turn)
        self.landing = landing.real, landing.imag

    def seen(self, course: Course) -> SeenBall:
        x, y = self.position(course.tracks[self.track])
        return SeenBall(self.color, x, y, self.track, course.hides(self.track, self.distance), self.power)


class Dealer:
    """Deals colors, repeating the last one with a given chance."""

    def __init__(self, random: Random, colors: int, repeat: float) -> None:
        self._random = random
        self.colors = colors
        self.repeat = repeat

    def after(self, last: Color | None) -> Color:
        palette = COLORS[: self.colors]
        if last in palette and (self.colors == 1 or self._random.random() < self.repeat):
            return last
        return self._other_than(last)

    def without_a_run(self, latest: Sequence[Color]) -> Color:
        """A color that makes no run of three with `latest`, the newest of which comes first."""
        if len(latest) >= 2 and latest[0] == latest[1]:
            return self._other_than(latest[0])
        return self.after(latest[0] if latest else None)

    def _other_than(self, color: Color | None) -> Color:
        return self._random.choice([other for other in COLORS[: self.colors] if other != color])


def matches(one: Ball, other: Ball) -> bool:
    """Whether two balls belong to one run when they touch."""
    return one.color == other.color


def run_around(balls: Sequence[Ball], index: int) -> slice:
    """The ball at `index`, with its neighbors on each side as far as they match it."""
    start, stop = index, index + 1
    while start > 0 and matches(balls[start - 1], balls[index]):
        start -= 1
    while stop < len(balls) and matches(balls[stop], balls[index]):
        stop += 1
    return slice(start, stop)
