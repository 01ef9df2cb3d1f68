"""Lines of a few points each, for a track's spline to run through.

A point is x + iy from the middle of the field, which is the board below the HUD. Angles are in degrees: 0 is
to the right, and they grow clockwise.
"""

import cmath
import math
from collections.abc import Callable
from itertools import pairwise

Line = list[complex]
Corners = list[tuple[float, float]]

MIDDLE = 640 + 390j  # On the board.
X, Y = 565.0, 272.0  # How far from the middle a track may run.
OFF_X, OFF_Y = 670.0, 420.0  # Off the board.

_ARC_STEP = math.radians(52)
_CROWDED = 34
_GUIDE = 80  # A point this far along a straight keeps the spline from bulging after a bend.


def rounded(number: float, digits: int = 0) -> float:
    """In two steps, so that a number on the halfway mark goes the same way whatever its last bits are."""
    return round(round(number, 6), digits)


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def spaced(first: float, last: float, step: float) -> list[float]:
    """Both ends, and even steps of about this size between them."""
    count = max(1, int(rounded(abs(last - first) / step)))
    return [first + (last - first) * index / count for index in range(count + 1)]


def on_oval(angle: float, across: float, down: float, squareness: float = 2) -> complex:
    """A squareness of 2 is an ellipse, and more fills out its corners."""
    ray = cmath.rect(1, math.radians(angle))
    ray /= (abs(ray.real) ** squareness + abs(ray.imag) ** squareness) ** (1 / squareness)
    return complex(ray.real * across, ray.imag * down)


def filleted(corners: Corners, radius: float, step: float | None = None) -> Line:
    """Straights joined by arcs, which are smaller where there is no room. `step` divides the straights."""
    points = [complex(*corner) for corner in corners]
    line = points[:1]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        heading, turn = unit(corner - before), cmath.phase((after - corner) / (corner - before))
        slope = math.tan(abs(turn) / 2)
        cut = min(radius * slope, abs(corner - before) / 2, abs(after - corner) / 2)
        start = corner - heading * cut
        center = start + heading * 1j * math.copysign(cut / slope, turn)
        pieces = math.ceil(rounded(abs(turn) / _ARC_STEP, 3))
        arc = [center + (start - center) * cmath.rect(1, turn * n / pieces) for n in range(pieces + 1)]
        line += _along_straight(line[-1], start, step) + arc
    line += _along_straight(line[-1], points[-1], step)
    kept = [line[0], *(point for last, point in pairwise(line) if round(abs(point - last), 3) > _CROWDED)]
    return [*kept[: -1 if round(abs(points[-1] - kept[-1]), 3) <= _CROWDED else None], points[-1]]


def _along_straight(start: complex, end: complex, step: float | None) -> Line:
    length = round(abs(end - start), 3)
    if step:
        return [start + unit(end - start) * along for along in spaced(0, length, step)[1:-1]]
    if length > 4 * _GUIDE:
        return [start + unit(end - start) * _GUIDE, end - unit(end - start) * _GUIDE]
    return [(start + end) / 2] if length > 2 * _GUIDE else []


def u_turn(start: complex, end: complex, heading: complex) -> Line:
    """The points between the ends of a half circle that sets out this way."""
    center = (start + end) / 2
    side = math.copysign(math.pi / 3, (heading / (start - center)).imag)
    return [center + (start - center) * cmath.rect(1, side * n) for n in (1, 2)]


def filling(points: Line) -> Callable[[complex], complex]:
    """The stretch that makes these points fill the field."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    across, down = 2 * X / (max(xs) - min(xs)), 2 * Y / (max(ys) - min(ys))
    return lambda point: complex((point - middle).real * across, (point - middle).imag * down)


def entered(line: Line, outward: complex) -> Line:
    """The line, with a way in from the edge of the board that lies in this direction."""
    first, outward = line[0], unit(outward)
    edges = (OFF_X, first.real, outward.real), (OFF_Y, first.imag, outward.imag)
    reach = min((math.copysign(edge, rate) - at) / rate for edge, at, rate in edges if abs(rate) > 1e-6)
    return [first + outward * along for along in spaced(reach, 0, 300)[:-1]] + line


def waved(line: Line, height: float, length: float, phase: float) -> Line:
    return [point + 1j * height * math.sin(math.tau * point.real / length + phase) for point in line]


def mirrored(line: Line) -> Line:
    return [-point.conjugate() for point in line]


def opposite(line: Line) -> Line:
    return [-point for point in line]


def is_outside(point: complex) -> bool:
    return abs(point.real) > X + 50 or abs(point.imag) > Y + 50


# Ways to skew the field within its own bounds, by an amount from -1 to 1.


def lean(point: complex, amount: float) -> complex:
    share = 0.2 * amount
    return complex((point.real + share * X * point.imag / Y) / (1 + abs(share)), point.imag)


def tilt(point: complex, amount: float) -> complex:
    share = 0.17 * amount
    return complex(point.real, (point.imag + share * Y * point.real / X) / (1 + abs(share)))


def keystone(point: complex, amount: float) -> complex:
    return complex(point.real * (1 - 0.14 * (abs(amount) + amount * point.imag / Y)), point.imag)


def taper(point: complex, amount: float) -> complex:
    return complex(point.real, point.imag * (1 - 0.14 * (abs(amount) + amount * point.real / X)))
