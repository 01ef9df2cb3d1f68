"""A picture laid end to end along a straight line."""

import math

from frog.content.painter.sheet import SHADOW_DIRECTION, Stamp
from frog.core.geometry import Point, between, direction, on_board

_OVERLAP = 1.5  # Pixels, so that no joint opens.


def row(picture: str, start: Point, end: Point, radius: float, height: float) -> list[Stamp]:
    """The pieces that show, stretched to fit. They are in an order in which none shades another."""
    if not (length := math.dist(start, end)):
        return []
    count = max(1, round(length / (2 * radius)))
    middles = [between(start, end, (piece + 0.5) / count) for piece in range(count)]
    angle, each = facing_the_light(direction(start, end)), length / count + _OVERLAP
    pieces = [
        Stamp(picture, *at, radius, angle, height, length=each) for at in middles if on_board(*at, each)
    ]
    return sorted(pieces, key=lambda piece: piece.x * SHADOW_DIRECTION[0] + piece.y * SHADOW_DIRECTION[1])


def facing_the_light(angle: float) -> float:
    """This angle or its opposite: the one that turns the top of a picture toward the light."""
    is_lit = math.cos(angle) * SHADOW_DIRECTION[1] >= math.sin(angle) * SHADOW_DIRECTION[0]
    return angle if is_lit else angle + math.pi
