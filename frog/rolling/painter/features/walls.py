"""Walls in pictures: rows of pieces, with a post at each end and at each sharp corner."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from frog.content.painter.pen import AMBER, UMBER, Pen
from frog.content.painter.rows import row
from frog.content.painter.sheet import Stamp
from frog.core.geometry import Point, direction
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.markup import label_place
from frog.rolling.features.walls import Walls
from frog.rolling.painter.feature import FeaturePainter

_PIECE_RADIUS, _POST_RADIUS = 32, 16
_HEIGHT = 6
_SHARP_TURN = math.radians(20)
_OPEN_AROUND = 44  # Scenery that lay against a wall would look like part of it.


class WallsPainter(FeaturePainter):
    def fittings(self) -> Fittings:
        walls = self.level.features[Walls.id]
        lines = [line for wall in walls for line in pairwise(wall)]
        pieces = [piece for line in lines for piece in row("wall", *line, _PIECE_RADIUS, _HEIGHT)]
        posts = [Stamp("wall-post", *at, _POST_RADIUS, height=4) for wall in walls for at in _corners(wall)]
        return Fittings(
            raised=[*pieces, *posts], keep_clear=[(piece.x, piece.y, _OPEN_AROUND) for piece in pieces]
        )

    def mark_up(self, pen: Pen) -> None:
        for index, wall in enumerate(self.level.features[Walls.id]):
            for at in wall:
                pen.circle(at, 4, AMBER, UMBER, 1)
            label_place(pen, wall[0], -26, f"walls[{index}]")


def _corners(wall: Sequence[Point]) -> Iterator[Point]:
    yield from (wall[0], wall[-1])
    for before, at, after in zip(wall, wall[1:], wall[2:], strict=False):
        if abs(math.remainder(direction(at, after) - direction(before, at), math.tau)) > _SHARP_TURN:
            yield at


PAINTER = WallsPainter
