"""The rail in pictures."""

import math

from frog.content.painter.pen import AMBER, UMBER, Pen
from frog.content.painter.rows import facing_the_light, row
from frog.content.painter.sheet import Stamp
from frog.core.geometry import Point, between, direction
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.markup import label_place
from frog.rolling.features.rail import Rail
from frog.rolling.painter.feature import FeaturePainter
from frog.rolling.rules.level import RollingLevel

RAFT_RADIUS = 80
_PIECE_RADIUS, _END_RADIUS = 40, 20


def raft(level: RollingLevel, at: Point) -> Still:
    return Still(f"{level.theme}/raft", at, angle=facing_the_light(direction(*level.features[Rail.id])))


class RailPainter(FeaturePainter):
    def fittings(self) -> Fittings:
        """It runs on past its ends, so that the raft stops against the buffers."""
        start, end = self.level.features[Rail.id]
        overrun = (RAFT_RADIUS + 8) / math.dist(start, end)
        buffers = between(start, end, -overrun), between(start, end, 1 + overrun)
        pieces = row("rail", *buffers, _PIECE_RADIUS, height=2)
        angle = facing_the_light(direction(start, end))
        return Fittings(
            flat=[*pieces, *(Stamp("rail-end", *at, _END_RADIUS, angle, height=4) for at in buffers)],
            keep_clear=[(piece.x, piece.y, RAFT_RADIUS) for piece in pieces],
            seats=self.level.frog,
        )

    def stills(self) -> list[Still]:
        return [raft(self.level, self.level.frog)]

    def mark_up(self, pen: Pen) -> None:
        ends = self.level.features[Rail.id]
        pen.line(ends, AMBER, 2)
        for index, at in enumerate(ends):
            pen.circle(at, 6, AMBER, UMBER, 2)
            label_place(pen, at, -24, f"rail[{index}]")


PAINTER = RailPainter
