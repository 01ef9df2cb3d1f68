"""Pads: the frog hops between up to five places."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Spot
from frog.content.levelfile.findings import Finding, warning
from frog.core.events import Event, event_class
from frog.core.game import steps
from frog.core.geometry import Point, between
from frog.core.state import COUNT, FLAG, Capped, Kept, require
from frog.marbles.rules.frog import Frog, Mount
from frog.rolling.features.footing import footing_warnings, off_the_board
from frog.rolling.rules.feature import Feature, LevelField
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

HOP_STEPS = steps(0.25)
PAD_RADIUS = 72


@event_class
class Hopped(Event):
    kind = "hopped"
    pad: int  # Where to.


@event_class
class Alighted(Event):
    kind = "alighted"
    pad: int


class PadMount(Mount):
    kept = Kept(pad=COUNT, last_pad=COUNT, hopped=Capped(HOP_STEPS), is_moving=FLAG)

    def __init__(self, pads: Sequence[Point]) -> None:
        super().__init__(pads[0])
        self.pads = pads
        self.pad = self.last_pad = 0  # In a hop, where it is going and where it has come from.
        self.hopped = HOP_STEPS

    def restored(self, _game: object) -> None:
        require(max(self.pad, self.last_pad) < len(self.pads), "there is no such pad")

    @property
    def stands(self) -> Sequence[tuple[Point, Point]]:
        return [(pad, pad) for pad in self.pads]

    def pad_at(self, point: Point) -> int | None:
        nearest = min(range(len(self.pads)), key=lambda pad: math.dist(point, self.pads[pad]))
        return nearest if math.dist(point, self.pads[nearest]) <= PAD_RADIUS else None

    def hop(self, frog: Frog, pad: int) -> Event | None:
        if pad == self.pad or not 0 <= pad < len(self.pads):
            return None
        self.last_pad, self.pad, self.hopped, self.is_moving = self.pad, int(pad), 0, True
        return Hopped(self.pad)

    def move(self, frog: Frog) -> Event | None:
        self.hopped += 1
        self.is_moving = self.hopped < HOP_STEPS
        start, end = self.pads[self.last_pad], self.pads[self.pad]
        frog.x, frog.y = between(start, end, self.hopped / HOP_STEPS) if self.is_moving else end
        return None if self.is_moving else Alighted(self.pad)


class Pads(Feature):
    id = "pads"
    level_field: ClassVar[LevelField | None] = (
        Annotated[list[Spot], AtMost(4, "pads")],
        Field(default=[], description="Places [x, y] that the frog can hop to, beside the one it starts on."),
    )

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, pad in enumerate(level.features[cls.id]):
            yield from off_the_board((cls.id, index), "this pad", pad)

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        pads = level.features[cls.id]
        for index, pad in enumerate(pads):
            yield from footing_warnings(level, (cls.id, index), "the pad", (pad, pad))
            if any(math.dist(pad, other) < 2 * PAD_RADIUS for other in (level.frog, *pads[:index])):
                message = (
                    f"the pad at {{at}} overlaps another, or the frog's; keep them {2 * PAD_RADIUS} px apart"
                )
                yield warning((cls.id, index), message, pad)

    @classmethod
    def mount(cls, level: RollingLevel) -> PadMount:
        return PadMount([level.frog, *level.features[cls.id]])
