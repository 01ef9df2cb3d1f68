"""Balls: their colors, their place on a track, where new ones come from, and runs of them."""

import cmath
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from frog.core.geometry import Point
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track

SHORTEST_RUN = 3
LONGEST_RUN, MOST_LONE = 6, 8  # The most of a color that are dealt in a row, and the most lone balls.
_FAIR_REPEATS = 0.3, 0.7  # A level below this asks for lone balls, and one above it for long runs.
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


@dataclass
class _Dealt:
    """How the balls dealt to one chain end."""

    color: Color | None = None
    run: int = 0
    lone: int = 0  # Lone balls in a row, before that run.

    def add(self, color: Color) -> None:
        if color == self.color:
            self.run += 1
        else:
            self.color, self.run, self.lone = color, 1, self.lone + 1 if self.run == 1 else 0


class Dealer:
    """Deals colors, repeating the last one with a given chance.

    It cuts short the streaks that plain chance gives, unless the level asks for them with an extreme
    `repeat`. Streaks are counted for each `chain`, which is any name for where the balls are going.
    """

    def __init__(self, random: Random, colors: int, repeat: float) -> None:
        self._random = random
        self.colors = colors
        self.repeat = repeat
        self._dealt: defaultdict[Hashable, _Dealt] = defaultdict(_Dealt)
        self._repeats_owed = 0  # What the limits have cost, made up later so that the share stays `repeat`.

    def take_over(self, chain: Hashable, colors: Iterable[Color]) -> None:
        """Count the balls that a chain opened with, oldest first, unless it has been dealt to already."""
        if chain not in self._dealt:
            for color in colors:
                self._dealt[chain].add(color)

    def after(self, last: Color | None, chain: Hashable = 0) -> Color:
        dealt, palette = self._dealt[chain], COLORS[: self.colors]
        repeats = last in palette and (self.colors == 1 or self._rolls_a_repeat())
        if dealt.color in palette and self._needs_a_pair(dealt):
            color = dealt.color
        elif dealt.run >= LONGEST_RUN and self.repeat <= _FAIR_REPEATS[1] and self.colors > 2:
            color = self._other_than(dealt.color)
        else:
            color = last if last and repeats else self._other_than(last)
        self._repeats_owed += repeats - (color == last)
        dealt.add(color)
        return color

    def without_a_run(self, latest: Sequence[Color], chain: Hashable = 0) -> Color:
        """A color that makes no run of three with `latest`, the newest of which comes first."""
        if len(latest) < 2 or latest[0] != latest[1]:
            return self.after(latest[0] if latest else None, chain)
        dealt = self._dealt[chain]
        paired = dealt.color if self._needs_a_pair(dealt) and dealt.color != latest[0] else None
        color = paired or self._other_than(latest[0])
        dealt.add(color)
        return color

    def _rolls_a_repeat(self) -> bool:
        repeats = self._random.random() < self.repeat
        if self._repeats_owed and repeats == (self._repeats_owed < 0):
            self._repeats_owed += 1 if repeats else -1
            return not repeats
        return repeats

    def _needs_a_pair(self, dealt: _Dealt) -> bool:
        """Whether the last ball must get a partner, since the one after it could be a lone ball too many."""
        limited = self.repeat >= _FAIR_REPEATS[0] and self.colors > 2
        return limited and dealt.run == 1 and dealt.lone >= MOST_LONE - 1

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
