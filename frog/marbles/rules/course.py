"""A level's tracks taken together: where they cross, and what hides a ball."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import HEIGHT, WIDTH, Floats, Span, merged, on_board, runs_of
from frog.marbles.rules.track import Track

DECK_HALF_WIDTH = 0.75  # In diameters, as the painter draws a bridge.
_BRIDGE_REACH = 1.3  # A bridge lands where it is this far from the track below.
_SAME_STRETCH = 3.0  # Places nearer than this along one track make a bend, not a crossing.
_CELLS_PER_DIAMETER = 6


@dataclass(frozen=True)
class Cover:
    """Something built over a stretch of track, or carrying it over another."""

    kind: Literal["entrance", "tunnel", "bridge"]
    track: int
    start: float
    end: float


class Course:
    def __init__(self, tracks: Sequence[Track]) -> None:
        self.tracks = tuple(tracks)
        bridges, underpasses = _crossings(self.tracks)
        self._hidden = [merged([*t.tunnels, *under]) for t, under in zip(tracks, underpasses, strict=True)]

        covers = []
        for index, track in enumerate(tracks):
            covers.append(Cover("entrance", index, -1.2, 0))
            covers += [Cover("tunnel", index, *span) for span in track.tunnels]
            covers += [Cover("bridge", index, *span) for span in bridges[index]]
        # Bottom first. A ball is drawn above the covers that it has climbed, and below the rest.
        self.covers = tuple(sorted(covers, key=_climbed_at))
        self.climbs = [_climbed_at(cover) for cover in self.covers]

    def hides(self, track: int, distance: float) -> bool:
        """Whether a ball here is out of a shot's reach: under a cover, or off the board."""
        path = self.tracks[track]
        if not 0 <= distance <= path.length or not on_board(*path.point(distance)):
            return True
        return any(start <= distance <= end for start, end in self._hidden[track])

    def elevation(self, track: int, distance: float) -> int:
        """How many of `covers` lie below a ball here."""
        return bisect_right(self.climbs, (track, distance))


def _climbed_at(cover: Cover) -> tuple[int, float]:
    return cover.track, cover.start - 1 if cover.kind == "bridge" else cover.end + 1


def _crossings(tracks: Sequence[Track]) -> tuple[list[tuple[Span, ...]], list[list[Span]]]:
    """For each track, its bridges and the stretches that lie under one."""
    survey = Survey(tracks)
    bridges, underpasses = [], []
    for index, along in enumerate(survey.places):
        above, near = (survey.meets_earlier(index, radius) for radius in (DECK_HALF_WIDTH, _BRIDGE_REACH))
        below = survey.meets_later(index, DECK_HALF_WIDTH)
        spans = [(along[a].item(), along[b].item()) for a, b in runs_of(near) if above[a : b + 1].any()]
        bridges.append(merged(spans, slack=1))
        underpasses.append([(along[a].item(), along[b].item()) for a, b in runs_of(below)])
    return bridges, underpasses


class Survey:
    """Evenly spaced places on every track, and which of them lie near another stretch."""

    SPACING = 0.125

    def __init__(self, tracks: Sequence[Track]) -> None:
        self.places = [np.arange(0, track.length, self.SPACING) for track in tracks]
        self.points = [
            np.column_stack([np.interp(along, track.distances, axis) for axis in track.samples.T])
            for track, along in zip(tracks, self.places, strict=True)
        ]
        # Distances are offset track by track, so that a later stretch always has a larger number.
        stride = max(track.length for track in tracks) + 2 * _SAME_STRETCH
        self._orders = [along + index * stride for index, along in enumerate(self.places)]
        self._grid = _OrderGrid(np.vstack(self.points), np.concatenate(self._orders), tracks[0].ball_size)

    def meets_earlier(self, track: int, radius: float) -> NDArray[np.bool_]:
        return self._grid.earliest(self.points[track], radius) < self._orders[track] - _SAME_STRETCH

    def meets_later(self, track: int, radius: float) -> NDArray[np.bool_]:
        return self._grid.latest(self.points[track], radius) > self._orders[track] + _SAME_STRETCH


class _OrderGrid:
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
