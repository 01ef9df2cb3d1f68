"""All that a bot knows of a marble game: what the screen shows at one moment."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frog.core.geometry import Point
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.course import Course
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.targets import Target


class BallSighting(NamedTuple):
    """A ball, where the bot expects its shot to find it."""

    color: Color | None  # None while it is covered.
    track: int
    distance: float
    at: Point
    marked: bool


@dataclass(frozen=True)
class Observation:
    course: Course
    frog: Point
    balls: list[BallSighting]  # Track by track, entrance first.
    hand: tuple[Color, ...]  # Those that it may choose from.
    shot_speed: float  # Pixels a second.
    targets: Sequence[Target] = ()  # Things beside the tracks that are worth a shot.


# From the delay to lead by. It gives None at a moment when the frog can't fire.
Observe = Callable[[float | None], Observation | None]


def lead_time(level: MarbleLevel, ball: Ball, shot_speed: float, delay: float | None) -> float:
    """Seconds until a shot, fired after `delay`, would reach a ball. With None the bot does not lead."""
    distance = math.dist(level.frog, level.course.tracks[ball.track].point(ball.distance))
    return 0 if delay is None else delay + (distance - FROG_RADIUS - level.ball_size) / shot_speed


def sighting(course: Course, ball: Ball, distance: float) -> BallSighting:
    """`distance` is where the bot expects the ball to be."""
    covered = course.hides(ball.track, ball.distance) or course.hides(ball.track, distance)
    at = course.tracks[ball.track].point(distance)
    return BallSighting(None if covered else ball.color, ball.track, distance, at, bool(ball.power))
