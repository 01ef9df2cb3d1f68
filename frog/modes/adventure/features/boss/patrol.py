"""The line that a boss moves along. Places on it are in pixels from its first point."""

from collections.abc import Sequence

from frog.core.geometry import ROUNDING, Point, clamped, spline, thinned
from frog.marbles.rules.track import Track

MARGIN = 50  # Pixels from the board's edge, so that a boss is never half out of sight.


class Patrol:
    def __init__(self, points: Sequence[Point]) -> None:
        points = [clamped(point, MARGIN) for point in points]
        line = thinned(points)
        self._first = points[0]
        self._curve = Track(spline(line), ball_size=1) if len(line) > 1 else None
        self.length = self._curve.length if self._curve else 0.0
        self.stops = [self._curve.nearest(point) for point in points] if self._curve else [0.0]

    def point(self, place: float) -> Point:
        """A curve may swing wide of its points, but never off the board."""
        return clamped(self._curve.point(place), MARGIN) if self._curve else self._first

    def within(self, place: float) -> float:
        """The nearest place that is on it. Another release may draw the curve a little differently."""
        return min(self.length + ROUNDING, max(-ROUNDING, place))

    def spread(self, count: int) -> list[float]:
        """Evenly spaced places, from end to end."""
        return [self.length * index / max(1, count - 1) for index in range(count)]
