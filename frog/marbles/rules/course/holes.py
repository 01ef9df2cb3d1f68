"""Where the holes are, and which way the creature at each one lies."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, direction
from frog.marbles.rules.course.junctions import common_end, ending_together
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.track import Track

# In ball diameters.
_LOOK_BACK = 2.0  # A creature keeps clear of this much of each way in.
_BODY = 2.5  # From its mouth to the far part of its body.
_AMPLE_ROOM = 2.0


@dataclass(frozen=True)
class HoleSite:
    at: Point
    heading: float  # From the creature's mouth to its tail.
    tracks: tuple[int, ...]
    ball_size: float

    def ahead(self, diameters: float) -> Point:
        reach = diameters * self.ball_size
        return self.at[0] + reach * math.cos(self.heading), self.at[1] + reach * math.sin(self.heading)


def holes_of(tracks: Sequence[Track], frog: Point) -> list[HoleSite]:
    return [_site(tracks, group, frog) for group in ending_together(tracks)]


def _site(tracks: Sequence[Track], group: tuple[int, ...], frog: Point) -> HoleSite:
    """A shared creature lies in the widest angle between the ways in that has room for it."""
    first = tracks[group[0]]
    at, size = common_end(tracks, group), first.ball_size
    if len(group) == 1:
        return HoleSite(at, first.heading(first.length), group, size)

    def merit(angle: tuple[float, float]) -> float:
        x, y = body = HoleSite(at, sum(angle) / 2, group, size).ahead(_BODY)
        room = [x, WIDTH - x, y - HUD_HEIGHT, HEIGHT - y, math.dist(body, frog) - FROG_RADIUS]
        room += [math.dist(body, track.point(track.nearest(body))) for track in tracks]
        away_from_frog = math.dist(body, frog) / WIDTH
        return min(_AMPLE_ROOM, min(room) / size) + 0.3 * (angle[1] - angle[0]) + 0.2 * away_from_frog

    ways_in = sorted(direction(at, tracks[index].point(tracks[index].length - _LOOK_BACK)) for index in group)
    best = max(pairwise([*ways_in, ways_in[0] + math.tau]), key=merit)
    return HoleSite(at, sum(best) / 2, group, size)
