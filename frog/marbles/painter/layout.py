"""What stands where on a board. It is decided in board pixels, so every scale shows the same scene."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from frog.content.painter.clearance import INLAND, XS, YS, Clearance, best_place, place_near
from frog.content.painter.scatter import Scatter
from frog.content.painter.sheet import Stamp
from frog.content.themes import Theme
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Circle
from frog.marbles.painter.channel import CURB_OUTER
from frog.marbles.painter.covers import ENTRANCE_MIDDLE, ENTRANCE_RADIUS
from frog.marbles.painter.fittings import Fittings
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.level import MarbleLevel

_PAD_RADIUS = 110
_CREATURE = ((0.3, 1.5), (1.5, 1.6), (2.7, 1.4), (3.8, 1.2))  # Circles past a track's end, in diameters.
_POOL_ANCHORS = (640, 370), (370, 390), (910, 390)
_POOL_REACH = 150
_POOL_RADIUS = (60, 95)
_POOL_RANGE = 560  # From the middle of the board: its corners are left to the scenery.


@dataclass(frozen=True)
class Arrangement:
    stamps: tuple[Stamp, ...]  # Bottom first.
    shallows: tuple[Circle, ...]
    pools: tuple[Circle, ...]
    over_tracks: tuple[Stamp, ...]  # Those of the stamps that no track may hide.


def lay_out(
    level: MarbleLevel, theme: Theme, random: Random, fittings: Sequence[Fittings] = (), scenery: bool = True
) -> Arrangement:
    seated = {each.seats for each in fittings}
    fixtures = [Stamp("frog-pad", *frog, _PAD_RADIUS) for frog in level.frogs if frog not in seated]
    fixtures += [Stamp(fixture.base, *fixture.at, fixture.radius, height=2) for fixture in level.fixtures]

    flat = [stamp for each in fittings for stamp in each.flat]
    raised = [stamp for each in fittings for stamp in each.raised]

    room = _room_beside_tracks(level)
    over_tracks = tuple(stamp for stamp in raised if room.at(stamp.x, stamp.y) < stamp.radius)
    if not scenery:
        return Arrangement((*flat, *fixtures, *raised), (), (), over_tracks)
    for circle in (circle for each in fittings for circle in each.keep_clear):
        room.take(*circle)
    for fixture in fixtures:
        room.take(fixture.x, fixture.y, fixture.radius + 6)
    pools = _reserve_pools(room)

    scatter = Scatter(theme.props, room, level.frog, random)
    for cluster in theme.clusters:
        scatter.add(cluster)
    np.minimum(room.free, scatter.gaps.free, out=room.free)
    pools += _leftover_pools(room, WIDTH - level.shape.side_panel, len(_POOL_ANCHORS) - len(pools))
    return Arrangement(
        (*scatter.stamps(), *flat, *fixtures, *raised), tuple(scatter.shallows), pools, over_tracks
    )


def _room_beside_tracks(level: MarbleLevel) -> Clearance:
    room, size = Clearance(), level.ball_size
    room.take_path(np.vstack([track.samples for track in level.course.tracks]), CURB_OUTER * size)
    for track in level.course.tracks:
        room.take(*track.point(ENTRANCE_MIDDLE), ENTRANCE_RADIUS * size)
    for hole in () if level.shape.ends_at_frog else holes_of(level.course.tracks, level.frog):
        for ahead, radius in _CREATURE:
            room.take(*hole.ahead(ahead), radius * size)
    return room


def _reserve_pools(room: Clearance) -> tuple[Circle, ...]:
    """Sets aside wide water near the middle, which also keeps the board calm where the shots fly."""
    pools: list[Circle] = []
    for pool in filter(None, [place_near(at, _POOL_REACH, _POOL_RADIUS, room.free) for at in _POOL_ANCHORS]):
        if all(math.dist(pool[:2], other[:2]) > 0.8 * (pool[2] + other[2]) for other in pools):
            pools.append(pool)
            room.take(*pool)
    return tuple(pools)


def _leftover_pools(room: Clearance, right: float, count: int) -> tuple[Circle, ...]:
    """These may lie anywhere, so they are found last, when they can displace no scenery."""
    smallest, largest = _POOL_RADIUS
    in_view = np.minimum(INLAND, np.minimum(YS - HUD_HEIGHT, right - XS))
    off_center = np.hypot(XS - WIDTH / 2, YS - HEIGHT / 2)
    pools = []
    for _ in range(count):
        free = np.minimum(room.free, in_view).clip(max=largest)
        pool = best_place(
            np.where((free >= smallest) & (off_center < _POOL_RANGE), free - 0.1 * off_center, -np.inf), free
        )
        if pool is None:
            break
        pools.append(pool)
        room.take(*pool)
    return tuple(pools)
