"""All that a bot knows of a marble game: what the screen shows at one moment."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from frog.core.game import STEP
from frog.core.geometry import Point
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.course import Course
from frog.marbles.rules.shooter import SHOT_SPEED
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.classic.rules.game import ClassicGame, Phase
from frog.modes.classic.rules.snake import slot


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
    coin: Point | None = None


def look(game: ClassicGame | AdventureGame, delay: float | None) -> Observation | None:
    """With a `delay`, it leads by that and by the shot's flight. None is a moment when it can't fire."""
    course, frog = game.level.course, game.level.frog
    speed = SHOT_SPEED * game.level.ball_size

    def seconds_to(ball: Ball) -> float:
        flight = math.dist(frog, course.tracks[ball.track].point(ball.distance)) - 60 - game.level.ball_size
        return 0 if delay is None else delay + flight / speed

    def glimpse(ball: Ball, distance: float) -> BallSighting:
        covered = course.hides(ball.track, ball.distance) or course.hides(ball.track, distance)
        at = course.tracks[ball.track].point(distance)
        return BallSighting(None if covered else ball.color, ball.track, distance, at, bool(ball.power))

    if isinstance(game, ClassicGame):
        if game.shot or game.phase is not Phase.RUNNING:
            return None
        until_tick = (
            game.ticker.steps_left * STEP + 0.12
        )  # The HUD shows this, and the slide is then half done.
        balls = [
            glimpse(ball, ball.distance if delay is None else slot(index) + (seconds_to(ball) > until_tick))
            for index, ball in enumerate(game.snake.balls)
        ]
        return Observation(course, frog, balls, (game.loaded,), speed)

    speed *= game.powers.shot_pace
    balls = []
    for chain in game.chains:
        for segment in chain.segments:
            pace = (segment.tail.distance - segment.tail.last_distance) / STEP
            pace = 0 if segment.tail.lift else min(5, max(-3, pace))  # Anything faster is soon over.
            balls += [glimpse(ball, ball.distance + pace * seconds_to(ball)) for ball in segment.balls]
    return Observation(course, frog, balls, game.hand.colors, speed, game.coins.spot)
