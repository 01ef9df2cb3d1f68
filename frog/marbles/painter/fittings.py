"""What a mode builds into a board, beside its tracks and its scenery."""

from collections.abc import Sequence
from dataclasses import dataclass

from frog.content.painter.sheet import Stamp
from frog.core.geometry import Circle, Point


@dataclass(frozen=True, kw_only=True)
class Fittings:
    flat: Sequence[Stamp] = ()  # A track that comes by lies over these,
    raised: Sequence[Stamp] = ()  # and under these.
    keep_clear: Sequence[Circle] = ()  # Of scenery and of wildlife.
    seats: Point | None = None  # The frog that starts here needs no pad of the usual kind.
