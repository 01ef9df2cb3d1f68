"""A path that balls roll along. Distances on it are in ball diameters, from the entrance."""

import math
from collections.abc import Iterable

import numpy as np

from frog.core.geometry import Floats, Point, Span, each_on_board, merged, steps_along

_SAMPLE_PIXELS = 2.0
HEADING_WINDOW = 0.25  # Headings look this far each way, so that they turn smoothly at a corner.


class Track:
    def __init__(
        self, polyline: Floats, ball_size: float, tunnels: Iterable[Span] = (), bridges: Iterable[Span] = ()
    ) -> None:
        """`tunnels` and `bridges` are given as fractions of the length."""
        travelled = np.concatenate([[0], np.cumsum(steps_along(polyline))]) / ball_size
        self.ball_size = ball_size
        self.length = float(travelled[-1])
        self.tunnels = merged((start * self.length, end * self.length) for start, end in tunnels)
        self.bridges = merged((start * self.length, end * self.length) for start, end in bridges)

        count = math.ceil(self.length * ball_size / _SAMPLE_PIXELS)
        self.distances: Floats = np.linspace(0, self.length, count + 1)
        self.samples: Floats = np.column_stack([np.interp(self.distances, travelled, a) for a in polyline.T])
        self.first_in_view = float(self.distances[each_on_board(self.samples).argmax()])
        self._per_diameter = count / self.length
        self._last_piece = count - 1
        # Lists, because the rules look up one ball at a time and numpy is slow at that.
        self._xs: list[float] = self.samples[:, 0].tolist()
        self._ys: list[float] = self.samples[:, 1].tolist()

    def point(self, distance: float) -> Point:
        """Beyond either end the track goes straight on."""
        place = distance * self._per_diameter
        piece = 0 if place < 0 else self._last_piece if place > self._last_piece else int(place)
        part = place - piece
        x, y = self._xs[piece], self._ys[piece]
        return x + (self._xs[piece + 1] - x) * part, y + (self._ys[piece + 1] - y) * part

    def points(self, distances: Floats) -> Floats:
        """`point` for many distances at once."""
        before, after = min(-1, distances.min()), max(self.length + 1, distances.max())
        places = np.concatenate([[before], self.distances, [after]])
        samples = np.vstack([self.point(before), self.samples, self.point(after)])
        return np.column_stack([np.interp(distances, places, axis) for axis in samples.T])

    def heading(self, distance: float, window: float = HEADING_WINDOW) -> float:
        """The direction of travel in radians: 0 is to the right, and it grows clockwise."""
        x0, y0 = self.point(distance - window)
        x1, y1 = self.point(distance + window)
        return math.atan2(y1 - y0, x1 - x0)

    def beside(self, distance: float, side: float) -> Point:
        """So many diameters to the right of travel."""
        (x, y), heading = self.point(distance), self.heading(distance)
        return x - math.sin(heading) * side * self.ball_size, y + math.cos(heading) * side * self.ball_size

    def nearest(self, point: Point) -> float:
        """The distance at which the track comes closest to a point."""
        return float(self.distances[np.hypot(*(self.samples - point).T).argmin()])
