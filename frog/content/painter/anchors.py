"""The preferred place of each cluster of scenery. It ignores the tracks, so editing them moves none."""

from random import Random

import numpy as np

from frog.content.painter.clearance import INLAND, XS, YS
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point

_CANDIDATES = 8
_ENOUGH_APART = 130  # From the anchors of other kinds.


def shore_anchors(count: int, radius: float, random: Random) -> list[Point]:
    """The corners, and then places along the edges that grow out from them, near enough to run together."""
    corners = [(x, y) for x in (0, WIDTH) for y in (0, HEIGHT)]
    arms = [(corner, axis) for corner in corners for axis in (0, 1)]
    random.shuffle(arms)
    anchors: list[Point] = [*corners]
    for index in range(count - len(corners)):
        ring, arm = divmod(index, len(arms))
        (x, y), axis = arms[arm]
        along = radius * (1.25 * (ring + 1) + random.uniform(-0.2, 0.2))
        anchors.append((x, abs(y - along)) if axis else (abs(x - along), y))
    return anchors[:count]


def spread_anchors(
    count: int, inland: tuple[float, float], others: list[Point], random: Random
) -> list[Point]:
    """Each is the most isolated of a few places, at these distances from the edge and below the HUD."""
    rows, columns = np.nonzero((inland[0] <= INLAND) & (inland[1] >= INLAND) & (YS > HUD_HEIGHT))
    nodes = random.choices(range(len(rows)), k=count * _CANDIDATES)
    places = (XS[0, columns[nodes]] + 1j * YS[rows[nodes], 0]).reshape(count, _CANDIDATES)
    taken = np.array([complex(*anchor) for anchor in others])
    from_others = np.abs(places[..., None] - taken).min(axis=2, initial=_ENOUGH_APART)
    from_own = np.full(places.shape, WIDTH, np.float32)
    anchors: list[Point] = []
    for turn in range(count):
        best = places[turn, (from_own[turn] + 2 * from_others[turn]).argmax()]
        from_own = np.minimum(from_own, np.abs(places - best))
        anchors.append((float(best.real), float(best.imag)))
    return anchors
