"""Which places on the tracks lie near another stretch, found in linear time."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import HEIGHT, WIDTH, Floats
from frog.marbles.rules.course.junctions import Junction
from frog.marbles.rules.track import Track

Flags = NDArray[np.bool_]

SAME_STRETCH = 3.0  # Places nearer than this along one track make a bend, not a crossing.
_CELLS_PER_DIAMETER = 6


class Survey:
    """Evenly spaced places on every track. A later stretch always has a larger number in `orders`."""

    SPACING = 0.125

    def __init__(self, tracks: Sequence[Track], junctions: Mapping[int, Junction]) -> None:
        self.places = [np.arange(0, track.length, self.SPACING) for track in tracks]
        self.points = [
            np.column_stack([np.interp(along, track.distances, axis) for axis in track.samples.T])
            for track, along in zip(tracks, self.places, strict=True)
        ]
        stride = max(track.length for track in tracks) + 2 * SAME_STRETCH
        self.orders = [along + index * stride for index, along in enumerate(self.places)]
        # Channels that meet at a hole don't cross, so places there are compared only with those elsewhere.
        self._apart = [
            along < (junctions[index].start if index in junctions else np.inf)
            for index, along in enumerate(self.places)
        ]
        points, orders, apart = map(np.concatenate, (self.points, self.orders, self._apart))
        self._all = self._elsewhere = OrderGrid(points, orders, tracks[0].ball_size)
        if junctions:
            self._elsewhere = OrderGrid(points[apart], orders[apart], tracks[0].ball_size)

    def meets_earlier(self, track: int, radius: float) -> Flags:
        return np.asarray(
            self._look_up(OrderGrid.earliest, track, radius) < self.orders[track] - SAME_STRETCH
        )

    def meets_later(self, track: int, radius: float) -> Flags:
        return np.asarray(self._look_up(OrderGrid.latest, track, radius) > self.orders[track] + SAME_STRETCH)

    def meets_another(self, track: int, radius: float) -> Flags:
        return self.meets_earlier(track, radius) | self.meets_later(track, radius)

    def _look_up(
        self, ask: Callable[["OrderGrid", Floats, float], Floats], track: int, radius: float
    ) -> Floats:
        points, apart = self.points[track], self._apart[track]
        found = ask(self._all, points, radius)
        if not apart.all():
            found[~apart] = ask(self._elsewhere, points[~apart], radius)
        return found


class OrderGrid:
    """The earliest and latest stretch of track in each cell of the board, for look-ups in linear time."""

    def __init__(self, points: Floats, order: Floats, ball_size: float) -> None:
        self._cell = ball_size / _CELLS_PER_DIAMETER
        self._rim = 4 * _CELLS_PER_DIAMETER
        self._size = (np.array([WIDTH, HEIGHT]) / self._cell).astype(int) + 2 * self._rim
        cells, inside = self._cells(points)
        self._lowest = np.full((2, self._size.prod()), np.inf)
        np.minimum.at(self._lowest[0], cells, order[inside])
        np.minimum.at(self._lowest[1], cells, -order[inside])

    def earliest(self, points: Floats, radius: float) -> Floats:
        return self._least(self._lowest[0], points, radius)

    def latest(self, points: Floats, radius: float) -> Floats:
        return -self._least(self._lowest[1], points, radius)

    def _cells(self, points: Floats) -> tuple[np.ndarray, np.ndarray]:
        """The flat cell index of each point that is on or near the board, and which points those are."""
        cells = np.floor(points / self._cell).astype(int) + self._rim
        inside = ((cells >= self._rim // 2) & (cells < self._size - self._rim // 2)).all(axis=1)
        return cells[inside] @ np.array([1, self._size[0]]), inside

    def _least(self, values: Floats, points: Floats, radius: float) -> Floats:
        cells, inside = self._cells(points)
        reach = radius * _CELLS_PER_DIAMETER
        least = np.full(len(cells), np.inf)
        for dx, dy in np.ndindex(2 * int(reach) + 1, 2 * int(reach) + 1):
            dx, dy = dx - int(reach), dy - int(reach)
            if dx * dx + dy * dy <= reach * reach:
                np.minimum(least, values[cells + dx + dy * self._size[0]], out=least)
        result = np.full(len(points), np.inf)
        result[inside] = least
        return result
