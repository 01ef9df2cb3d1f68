"""Bumpers in pictures. Only the base is painted into the board, since the top squashes."""

from frog.content.painter.pen import Pen
from frog.content.painter.sheet import Stamp
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.markup import label_place
from frog.rolling.features.bumpers import Bumpers
from frog.rolling.painter.feature import FeaturePainter

_DRAWN_RADIUS = 60  # Of the top, in its picture.
_BASE = 1.22  # In radii.
_OPEN_AROUND = 36  # Or it would be lost among the scenery.


class BumpersPainter(FeaturePainter):
    def fittings(self) -> Fittings:
        bumpers = self.level.features[Bumpers.id]
        return Fittings(
            raised=[Stamp("bumper-base", x, y, _BASE * radius, height=5) for x, y, radius in bumpers],
            keep_clear=[(x, y, _BASE * radius + _OPEN_AROUND) for x, y, radius in bumpers],
        )

    def stills(self) -> list[Still]:
        sprite, bumpers = f"{self.level.theme}/bumper", self.level.features[Bumpers.id]
        return [Still(sprite, (x, y), radius / _DRAWN_RADIUS) for x, y, radius in bumpers]

    def mark_up(self, pen: Pen) -> None:
        for index, (x, y, radius) in enumerate(self.level.features[Bumpers.id]):
            label_place(pen, (x, y), radius + 18, f"bumpers[{index}]")


PAINTER = BumpersPainter
