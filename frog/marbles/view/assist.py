"""Aim assist: how far a stick's or a key's aim is drawn toward the nearest ball."""

import cmath
from collections.abc import Iterable

from frog.core.geometry import Point
from frog.marbles.rules.balls import SeenBall

_STRENGTH = 0.6  # Under 1, so that the player still chooses which side of a ball is hit.
_REACH = 1.5  # To either side of the aim, in ball diameters.
_ROW_DEPTH = 1.5  # Balls within so many diameters of the nearest are of its row. Any others are behind it.


def pull(origin: Point, angle: float, length: float, balls: Iterable[SeenBall], ball_size: float) -> complex:
    """The point to aim at instead: how far along the aim, and how far to the right. With no ball it is 0."""
    start, way, reach = complex(*origin), cmath.rect(1, angle), _REACH * ball_size
    places = ((complex(ball.x, ball.y) - start) / way for ball in balls if not ball.hidden)
    near = [place for place in places if 0 < place.real < length and abs(place.imag) < reach]
    if not near:
        return 0j
    # A ball that the shot would strike hides those behind it. One that it would pass does not.
    near = [place for place in near if abs(place.imag) < ball_size] or near
    front = min(place.real for place in near) + _ROW_DEPTH * ball_size
    ball = min((place for place in near if place.real < front), key=lambda place: abs(place.imag))
    return complex(ball.real, ball.imag * _STRENGTH * (1 - (ball.imag / reach) ** 4))
