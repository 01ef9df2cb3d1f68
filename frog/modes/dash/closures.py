"""What stands in a closed lane: a gate at each end, and planted plots that leave the frog's way open."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frog.core.geometry import WIDTH
from frog.engine.effects.easing import overshoot, smooth
from frog.modes.dash.rules.lanes import lane_y

_GATE_X, _GATE_HALF = 34, 27  # The second is from its hinge to its middle.
_PLOT_XS = 130, 258, 386, 514
_PLOT_KINDS = 3
PLACES = 1 + len(_PLOT_XS)  # On each side, from the edge inwards. The first is the gate's.


class Piece(NamedTuple):
    sprite: str
    x: float
    y: float
    size: float
    angle: float = 0


def closure(theme: str, lane: int, built: Sequence[float] = (1,) * PLACES) -> Iterator[Piece]:
    """`built` says how far each place has come, from 0 for nothing to 1 for finished."""
    y = lane_y(lane)
    gate, *plots = built
    for side, (edge, inward) in enumerate(((0, 1), (WIDTH, -1))):
        for index, (x, grown) in enumerate(zip(_PLOT_XS, plots, strict=True)):
            if grown:
                kind = (lane + index + side) % _PLOT_KINDS
                yield Piece(f"{theme}/plot-{kind}", edge + inward * x, y, overshoot(grown))
        if gate:
            # It swings shut from along the lane's upper edge, and bounces on its latch.
            ajar = abs(1 - overshoot(gate * gate)) * math.pi / 2
            size = smooth(gate * 4)
            out = _GATE_X + _GATE_HALF * size * math.sin(ajar)
            middle = y - _GATE_HALF + _GATE_HALF * size * math.cos(ajar)
            yield Piece(f"{theme}/gate", edge + inward * out, middle, size, -inward * ajar)
