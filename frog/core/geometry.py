"""The board's measures, in pixels from its top left corner, and the curves drawn on it."""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Span = tuple[float, float]
Rgb = tuple[int, int, int]
Circle = tuple[float, float, float]  # Its center and radius.
Floats = NDArray[np.float64]

WIDTH, HEIGHT = BOARD_SIZE = 1280, 720
HUD_HEIGHT = 64
GOLDEN_ANGLE = 2.4  # Radians. Things that are each turned by this from the last never line up.
ROUNDING = 1e-6  # The rounding error allowed in a distance.

_CLOSEST_POINTS = 6.0  # Points any closer show the jitter of the hand that traced them.
_SPLINE_STEP = 3.0


class Inset(NamedTuple):
    """The board, drawn smaller in a part of the screen."""

    zoom: float
    left: float
    top: float

    def to_screen(self, point: Point) -> Point:
        return self.left + point[0] * self.zoom, self.top + point[1] * self.zoom

    def to_board(self, point: Point) -> Point:
        return (point[0] - self.left) / self.zoom, (point[1] - self.top) / self.zoom


def on_board(x: float, y: float, margin: float = 0) -> bool:
    return -margin <= x <= WIDTH + margin and -margin <= y <= HEIGHT + margin


def each_on_board(points: Floats, margin: float = 0) -> NDArray[np.bool_]:
    return np.asarray(((points >= -margin) & (points <= (WIDTH + margin, HEIGHT + margin))).all(axis=1))


def clamp(share: float) -> float:
    """To between 0 and 1. It is quicker than min and max, and is called all the time."""
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def clamped(point: Point, margin: float) -> Point:
    """The nearest point that is at least `margin` inside the board."""
    return min(WIDTH - margin, max(margin, point[0])), min(HEIGHT - margin, max(margin, point[1]))


def nearest_clear(point: Point, centers: Sequence[Point], radius: float) -> Point:
    """The nearest place that is in none of the circles: the point, a spot on a rim, or where two cross."""

    def on_rim(center: Point, toward: Point, turn: float = 0) -> Point:
        angle = math.atan2(toward[1] - center[1], toward[0] - center[0]) + turn
        return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)

    places = [point, *(on_rim(center, point) for center in centers)]
    for one, other in permutations(centers, 2):
        if (apart := math.dist(one, other)) < 2 * radius:
            places.append(on_rim(one, other, math.acos(apart / (2 * radius))))
    clear = (place for place in places if all(math.dist(place, c) > radius - ROUNDING for c in centers))
    return min(clear, key=lambda place: math.dist(place, point))


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def direction(start: Point, end: Point) -> float:
    """In radians: 0 is to the right, and it grows clockwise."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def ahead(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def nearest_on_line(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy
    return between(start, end, clamp(along / (dx * dx + dy * dy))) if dx or dy else start


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    return math.dist(point, nearest_on_line(point, start, end))


def written(point: Point) -> str:
    return f"[{round(point[0])}, {round(point[1])}]"


def steps_along(points: Floats) -> Floats:
    """The distance from each point to the next."""
    lengths: Floats = np.hypot(*np.diff(points, axis=0).T)
    return lengths


def runs_of(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The first and last index of each unbroken run of true flags."""
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    edges = (padded[1:] != padded[:-1]).nonzero()[0].tolist()
    return [(first, after - 1) for first, after in zip(edges[::2], edges[1::2], strict=True)]


def thinned(points: Sequence[Point]) -> Floats:
    """The points without those that repeat or crowd their neighbor. Both ends stay."""
    kept = [points[0]]
    for point in points[1:]:
        if math.dist(point, kept[-1]) >= _CLOSEST_POINTS:
            kept.append(point)
    while len(kept) > 1 and math.dist(kept[-1], points[-1]) < _CLOSEST_POINTS:
        kept.pop()
    if kept[-1] != points[-1]:
        kept.append(points[-1])
    return np.array(kept, dtype=float)


def spline(points: Floats) -> Floats:
    """A centripetal Catmull-Rom curve through two or more distinct points, as a fine polyline."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    chords = steps_along(padded)
    knots = np.sqrt(chords)[:, None]
    slopes = np.diff(padded, axis=0) / knots
    tangents = (slopes[:-1] * knots[1:] + slopes[1:] * knots[:-1]) / (knots[:-1] + knots[1:])

    counts = np.ceil(chords[1:-1] / _SPLINE_STEP).astype(int)
    piece = np.repeat(np.arange(len(counts)), counts)
    t = ((np.arange(len(piece)) - (np.cumsum(counts) - counts)[piece]) / counts[piece])[:, None]
    curve = (
        points[piece]
        + (points[piece + 1] - points[piece]) * t * t * (3 - 2 * t)
        + knots[piece + 1] * t * (1 - t) * (tangents[piece] * (1 - t) - tangents[piece + 1] * t)
    )
    return np.vstack([curve, points[-1]])


def fitted_board(across: int, down: int) -> tuple[int, int]:
    """The board's size in a window of so many pixels. It is even, since the viewport needs half of it.

    It overhangs the window by a pixel or a few, where it would otherwise leave a sliver of a bar.
    """
    fills_across, fills_down = across + across % 2, 2 * math.floor(down * WIDTH / HEIGHT / 2)
    while board_height(fills_down) < down:
        fills_down += 2
    fits, covers = sorted((fills_across, fills_down))
    width = max(16, covers if covers - fits <= max(4, fits / 150) else fits)
    return width, board_height(width)


def board_height(width: int) -> int:
    """The even number of pixels that goes with a width."""
    return 2 * math.floor(width * HEIGHT / WIDTH / 2 + 0.5)


def merged(spans: Iterable[Span], slack: float = 0) -> tuple[Span, ...]:
    """The spans in order, with those that lie within `slack` of each other joined."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1] + slack:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return tuple(result)
