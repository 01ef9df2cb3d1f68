"""What stands in a closed lane: a gate at each end, and beds of plots that leave the frog's way open."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from frog.core.geometry import WIDTH
from frog.engine.effects.easing import overshoot, smooth
from frog.modes.dash.rules.lanes import lane_y

_GATE_X, _GATE_HALF = 34, 27  # The second is from its hinge to its middle.
_BED_X, _BED_LENGTH = 322, 504
_BED_KINDS = 2
_WIDE_KINDS, _NARROW_KINDS = range(7), range(7, 14)  # Each theme has a sprite for each: plot-0 and so on.
_WIDE, _NARROW = 104, 60
_EACH_TO_A_BED = 3
_STRAY, _TURN = 4, 0.2  # Little turn, because the light is drawn into the sprites.
_SEED = 5470  # One that seldom puts a plot close above or below another of its kind.
PLACES = 5  # On each side, from the edge inwards. The first is the gate's.


class Piece(NamedTuple):
    sprite: str
    x: float
    y: float
    size: float
    angle: float = 0
    opacity: float = 1


def closure(theme: str, lane: int, built: Sequence[float] = (1,) * PLACES) -> Iterator[Piece]:
    """`built` says how far each place has come, from 0 for nothing to 1 for finished."""
    y = lane_y(lane)
    gate, *places = built
    for (edge, inward), (bed, *plots) in zip(((0, 1), (WIDTH, -1)), _layout(theme, lane), strict=True):
        if any(places):
            yield bed._replace(opacity=smooth(fmean(places)))
        for index, plot in enumerate(plots):
            if grown := places[index * len(places) // len(plots)]:
                yield plot._replace(size=plot.size * overshoot(grown))
        if gate:
            # It swings shut from along the lane's upper edge, and bounces on its latch.
            ajar = abs(1 - overshoot(gate * gate)) * math.pi / 2
            size = smooth(gate * 4)
            out = _GATE_X + _GATE_HALF * size * math.sin(ajar)
            middle = y - _GATE_HALF + _GATE_HALF * size * math.cos(ajar)
            yield Piece(f"{theme}/gate", edge + inward * out, middle, size, -inward * ajar)


@cache
def _layout(theme: str, lane: int) -> list[list[Piece]]:
    """For each side, its bed and then its plots from the edge inwards. No kind comes twice in a lane."""
    random, y = Random(_SEED + lane), lane_y(lane)
    wide, narrow = (random.sample(kinds, 2 * _EACH_TO_A_BED) for kinds in (_WIDE_KINDS, _NARROW_KINDS))
    sides = []
    for side, (edge, inward) in enumerate(((0, 1), (WIDTH, -1))):
        bed = f"{theme}/plot-bed-{(lane + side) % _BED_KINDS}"
        pieces = [Piece(bed, edge + inward * _BED_X, y, 1, random.choice((0, math.pi)))]
        kinds = wide[side::2] + narrow[side::2]
        random.shuffle(kinds)
        sizes = [random.uniform(0.92, 1.22) for _ in kinds]
        rooms = [
            (_WIDE if kind in wide else _NARROW) * size + random.uniform(0, 24)
            for kind, size in zip(kinds, sizes, strict=True)
        ]
        fit = _BED_LENGTH / sum(rooms)
        for index, (kind, size) in enumerate(zip(kinds, sizes, strict=True)):
            along = _BED_X - _BED_LENGTH / 2 + (sum(rooms[:index]) + rooms[index] / 2) * fit
            at = edge + inward * along, y + random.uniform(-_STRAY, _STRAY)
            pieces.append(Piece(f"{theme}/plot-{kind}", *at, size, random.uniform(-_TURN, _TURN)))
        sides.append(pieces)
    return sides
