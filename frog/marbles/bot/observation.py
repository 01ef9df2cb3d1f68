"""All that a bot knows of a marble game: what the screen shows at one moment."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Point, clamp
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.course import Course
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.targets import Role, Target

Points = NDArray[np.complex128]
_SAFE, _LAST_CHANCE = 0.55, 0.9  # Shares of a track's length.


class BallSighting(NamedTuple):
    """A ball, where the bot expects a straight shot from where the frog is now to find it."""

    color: Color | None  # None while it is covered.
    track: int
    distance: float
    at: Point
    marked: bool
    frozen: bool = False
    muddy: bool = False
    pace: float = 0  # Diameters a second, for a bot that leads.

    @property
    def is_hard(self) -> bool:
        """Stone and ice, which take more than a match to be rid of."""
        return self.frozen or self.color is Color.STONE


class Effect(Enum):
    """What a missile does to the balls."""

    JOINS = auto()
    PAINTS = auto()
    DESTROYS = auto()  # The first in line.
    PIERCES = auto()  # It destroys all that it crosses.
    PLUCKS = auto()


class Weapon(NamedTuple):
    effect: Effect
    speed: float  # Pixels a second.
    girth: float = 1  # Diameters.
    splash: float = 0  # Diameters.


@dataclass(frozen=True)
class Observation:
    course: Course
    frog: Point
    balls: list[BallSighting]  # Track by track, entrance first.
    hand: tuple[Color, ...]  # Those that it may choose from.
    shot_speed: float  # Pixels a second.
    targets: Sequence[Target] = ()  # Where the bot expects them to be as it fires.
    special: Weapon | None = None  # What the next shot is, if not a plain ball.
    tongue: Weapon | None = None  # While there is a lick to spend.

    @property
    def ball_size(self) -> float:
        return self.course.tracks[0].ball_size

    @property
    def weapon(self) -> Weapon:
        return self.special or Weapon(Effect.JOINS, self.shot_speed)

    @property
    def ammunition(self) -> tuple[Color | None, ...]:
        """What it may fire. None is something that is not a ball."""
        return self.hand if self.weapon.effect in (Effect.JOINS, Effect.PAINTS) else (None,)

    @cached_property
    def shown(self) -> NDArray[np.int_]:
        """The indexes of the balls that are not covered."""
        return np.array([index for index, ball in enumerate(self.balls) if ball.color], int)

    @cached_property
    def places(self) -> Points:
        return np.array([complex(*ball.at) for ball in self.balls], complex)

    @cached_property
    def headings(self) -> Points:
        tracks = self.course.tracks
        angles = np.array([tracks[ball.track].heading(ball.distance) for ball in self.balls])
        return np.asarray(np.exp(1j * angles))

    @cached_property
    def velocities(self) -> Points:
        return np.asarray(self.headings * [ball.pace * self.ball_size for ball in self.balls])

    @cached_property
    def danger(self) -> float:
        """From 0 with room to spare, to 1 with a chain about to go in."""
        return max(map(self.peril, self.balls), default=0)

    @property
    def has_a_mark(self) -> bool:
        """Whether there is anything to aim at, besides prizes."""
        return len(self.shown) > 0 or any(target.role is not Role.PRIZE for target in self.targets)

    def urgency(self, ball: BallSighting) -> float:
        return clamp(ball.distance / self.course.tracks[ball.track].length)

    def peril(self, ball: BallSighting) -> float:
        return clamp((self.urgency(ball) - _SAFE) / (_LAST_CHANCE - _SAFE))


# From the delay to lead by. It gives None at a moment when the frog can't fire.
Observe = Callable[[float | None], Observation | None]


def lead_time(course: Course, frog: Point, ball: Ball, shot_speed: float, delay: float | None) -> float:
    """Seconds until a shot, fired after `delay`, would reach a ball. With None the bot does not lead."""
    track = course.tracks[ball.track]
    distance = math.dist(frog, track.point(ball.distance))
    return 0 if delay is None else delay + (distance - FROG_RADIUS - track.ball_size) / shot_speed


def sighting(course: Course, ball: Ball, distance: float, pace: float = 0) -> BallSighting:
    """`distance` is where the bot expects the ball to be."""
    at = course.tracks[ball.track].point(distance)
    if course.hides(ball.track, ball.distance) or course.hides(ball.track, distance):
        return BallSighting(None, ball.track, distance, at, False)
    return BallSighting(ball.color, ball.track, distance, at, bool(ball.power), ball.frozen, ball.muddy, pace)
