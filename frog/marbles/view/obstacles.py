"""What labels keep clear of on any marble board."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from frog.core.geometry import Floats, Point, between, on_board
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import Ball
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.track import Track

Stretch = tuple[int, float, float]  # A track, and two distances along it.
Forecast = Callable[[float], Iterable[Stretch]]  # Where there may be balls within so many seconds.

_PER_DIAMETER = 3
_MARGIN = 3
_FROG_SIDE = 172  # With a ball in its mouth, whichever way it faces.
_LONG_STAY, _LANDINGS_FORESEEN = 2, 6  # Seconds.
_HOLE_SIDE = 2.4  # Diameters.


class Obstacles:
    """Balls are given as stretches of track, whose boxes are ready made: a long chain costs no more."""

    def __init__(
        self, level: MarbleLevel, frogs: Sequence[Frog], forecast: Forecast, fixed: Iterable[Box] = ()
    ) -> None:
        self._tracks, self._frogs, self._forecast = level.course.tracks, frogs, forecast
        self._side = level.ball_size + 2 * _MARGIN
        self._along = [_boxes_along(track, self._side) for track in self._tracks]
        self._beside = [_boxes_along(track, self._side + 2 * level.ball_size) for track in self._tracks]
        self._fixed = list(fixed)
        if not level.shape.ends_at_frog:
            side = _HOLE_SIDE * level.ball_size
            self._fixed += [Box(*hole.at, side, side) for hole in holes_of(self._tracks, level.frog)]

    def boxes(self, seconds: float, landing: Iterable[Ball], more: Iterable[Box] = ()) -> Floats:
        """A ball that is `landing` is still beside its track, so what stays long leaves room for one."""
        side = self._side
        single = [*(Box(frog.x, frog.y, _FROG_SIDE, _FROG_SIDE) for frog in self._frogs), *self._fixed, *more]
        single += [Box(*ball.position(self._tracks[ball.track]), side, side) for ball in landing]
        rows = self._rows(self._along, seconds)
        if seconds > _LONG_STAY:
            rows += self._rows(self._beside, min(seconds, _LANDINGS_FORESEEN))
        return np.concatenate([np.array(single), *rows])

    def _rows(self, tables: list[Floats], seconds: float) -> list[Floats]:
        return [
            tables[track][max(0, int(start * _PER_DIAMETER)) : max(0, int(end * _PER_DIAMETER) + 2)]
            for track, start, end in self._forecast(seconds)
        ]


def boxes_on_line(start: Point, end: Point, side: float) -> list[Box]:
    count = math.ceil(math.dist(start, end) / side)
    places = (between(start, end, index / count) for index in range(count + 1))
    return [Box(*at, side, side) for at in places if on_board(*at, side)]


def _boxes_along(track: Track, side: float) -> Floats:
    distances = np.arange(math.ceil(track.length * _PER_DIAMETER) + 1) / _PER_DIAMETER
    xs, ys = (np.interp(distances, track.distances, axis) for axis in track.samples.T)
    return np.column_stack([xs, ys, np.full((len(xs), 2), side)])
