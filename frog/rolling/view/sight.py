"""The way that a guide shows, and where it has to end."""

import math
from collections.abc import Sequence
from functools import lru_cache

from frog.core.geometry import Circle, Point
from frog.marbles.rules.barriers import MOST_REBOUNDS, Barriers
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.missiles import Leg
from frog.marbles.rules.targets import first_target
from frog.rolling.rules.game import RollingGame


def flight(
    game: RollingGame, turn: float = 0, girth: float = 1, rebounds: int = MOST_REBOUNDS
) -> Sequence[Leg]:
    """The frog's line of fire, as far as the features let a missile go."""
    frog = game.frog
    legs = _line_of_fire(frog.barriers, (frog.x, frog.y), frog.angle + turn, girth, rebounds)
    for feature in game.features:
        legs = feature.cut_short(legs)
    return legs


@lru_cache(maxsize=8)  # The aim often stands still from one frame to the next.
def _line_of_fire(barriers: Barriers, at: Point, angle: float, girth: float, rebounds: int) -> Sequence[Leg]:
    return barriers.flight(at, angle, FROG_RADIUS, girth, rebounds)


def sight(game: RollingGame, legs: Sequence[Leg], girth: float = 1) -> tuple[float, Circle | None]:
    """How far it would fly if all stood still, and the ball or target that would stop it."""
    size = game.level.ball_size
    ball, reach = game.board.first_in_line(legs, girth) or (None, math.inf)
    target, to_target = first_target(game.targets, legs, girth * size) or (None, math.inf)
    if target and to_target < reach:
        return to_target, (target.x, target.y, target.radius)
    return reach, (*ball.position(game.level.course.tracks[ball.track]), size / 2) if ball else None
