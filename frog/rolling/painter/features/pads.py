"""Pads in pictures. All are alike, so that none looks more like home than another."""

from collections.abc import Iterator

from frog.content.painter.pen import Pen
from frog.content.painter.sheet import Stamp
from frog.core.geometry import Point
from frog.core.level import Level
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.markup import label_place
from frog.rolling.features.pads import PAD_RADIUS, Pads
from frog.rolling.painter.feature import FeaturePainter

_PICTURE_RADIUS = PAD_RADIUS + 16
_OPEN_AROUND = 22  # Or scenery nearby could be taken for another pad.


def pad_marks(level: Level, pad: int, at: Point) -> list[Still]:
    """The target on a free pad, and the key that hops to it. Two players can't share the number keys."""
    keys = [Still(f"pad-key-{pad + 1}", at)] if level.players == 1 else []
    return [Still("pad-target", at), *keys]


class PadsPainter(FeaturePainter):
    def fittings(self) -> Fittings:
        pads = Pads.mount(self.level).pads
        return Fittings(
            flat=[Stamp("frog-pad", *pad, _PICTURE_RADIUS) for pad in pads],
            keep_clear=[(*pad, _PICTURE_RADIUS + _OPEN_AROUND) for pad in pads],
            seats=self.level.frog,
        )

    def stills(self) -> Iterator[Still]:
        for pad, at in enumerate(self.level.features[Pads.id], 1):
            yield from pad_marks(self.level, pad, at)

    def mark_up(self, pen: Pen) -> None:
        for index, at in enumerate(self.level.features[Pads.id]):
            label_place(pen, at, 80, f"pads[{index}]")


PAINTER = PadsPainter
