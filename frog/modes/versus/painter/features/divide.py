"""The divide in pictures: a rope of floats, which gives way to tracks, walls and the like."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

import numpy as np

from frog.content.painter.rows import row
from frog.content.painter.sheet import Stamp
from frog.core.geometry import WIDTH, Point, ahead, between, direction
from frog.marbles.painter.channel import CURB_OUTER
from frog.marbles.painter.fittings import Fittings
from frog.marbles.rules.barriers import Barrier
from frog.rolling.painter.feature import FeaturePainter
from frog.rolling.rules.feature import layout_of
from frog.rolling.rules.level import RollingLevel

_PIECE_RADIUS, _STAKE_RADIUS = 20, 7
_HEIGHT = 2
_ROOM = 14  # Between the rope and a wall, a bumper or a coin.
_OPEN_AROUND = 32


def divide_ends(level: RollingLevel) -> tuple[Point, Point]:
    """Both are beyond the board."""
    first, second = level.frogs
    middle, along = between(first, second, 0.5), direction(first, second) + math.pi / 2
    return ahead(middle, along, -WIDTH), ahead(middle, along, WIDTH)


class DividePainter(FeaturePainter):
    def fittings(self) -> Fittings:
        start, end = divide_ends(self.level)
        line, along = row("divide", start, end, _PIECE_RADIUS, _HEIGHT), direction(start, end)
        line.sort(key=lambda piece: piece.x * math.cos(along) + piece.y * math.sin(along))
        flat = []
        for has_room, pieces in groupby(line, lambda piece: all(map(self._is_clear, _span(piece, along)))):
            if has_room:
                rope = list(pieces)
                ends = _span(rope[0], along)[0], _span(rope[-1], along)[-1]
                flat += [*rope, *(Stamp("wall-post", *at, _STAKE_RADIUS, height=_HEIGHT) for at in ends)]
        return Fittings(flat=flat, keep_clear=[(piece.x, piece.y, _OPEN_AROUND) for piece in line])

    @cached_property
    def _barriers(self) -> Sequence[Barrier]:
        return layout_of(self.level).barriers.all

    def _is_clear(self, point: Point) -> bool:
        level = self.level
        to_a_track = min(np.hypot(*(track.samples - point).T).min() for track in level.course.tracks)
        return (
            to_a_track > CURB_OUTER * level.ball_size
            and all(barrier.clearance(point) > _ROOM for barrier in self._barriers)
            and all(math.dist(point, each.at) > each.radius + _ROOM for each in level.fixtures)
        )


def _span(piece: Stamp, along: float) -> list[Point]:
    """Its two ends, and its middle between them."""
    return [ahead((piece.x, piece.y), along, way * _PIECE_RADIUS) for way in (-1, 0, 1)]


PAINTER = DividePainter
