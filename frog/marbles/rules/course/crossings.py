"""Where stretches of track cross, and which lies over which.

A marked bridge is over a plain stretch, and that is over a tunnel. Of two alike, the later is on top.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from frog.core.geometry import Span, runs_of
from frog.marbles.rules.course.survey import SAME_STRETCH, Flags, OrderGrid, Survey
from frog.marbles.rules.track import Track

# In ball diameters.
DECK_HALF_WIDTH = 0.75  # As the painter draws a bridge.
_BRIDGE_REACH = 1.3  # A bridge lands where it is this far from the track below.
_LONGEST_APPROACH = 3.0


class Tier(IntEnum):
    TUNNEL = 0
    PLAIN = 1
    BRIDGE = 2


@dataclass(frozen=True)
class Crossing:
    """One track's part in a crossing. A tunnel or bridge that ends inside it counts for all of it."""

    span: Span
    approach: Span  # With the ways on and off, to where it is clear of the other channel.
    tier: Tier
    is_over: bool = False
    under: tuple[Span, ...] = ()  # Where three stretches meet, it may be both over and under.


def overlap(one: Span, other: Span) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]


def find_crossings(tracks: Sequence[Track], survey: Survey) -> list[list[Crossing]]:
    """For each track, in order."""
    runs = [runs_of(survey.meets_another(index, DECK_HALF_WIDTH)) for index in range(len(tracks))]
    if not any(runs):
        return [[] for _ in tracks]
    crossings = [list(_along(track, index, survey, runs[index])) for index, track in enumerate(tracks)]
    tiers = [np.full(len(along), -1) for along in survey.places]
    for index, tier in enumerate(tiers):
        for (first, last), crossing in zip(runs[index], crossings[index], strict=True):
            tier[first : last + 1] = crossing.tier

    for index, (over, under) in enumerate(_stacking(survey, tiers, tracks[0].ball_size)):
        for number, (first, last) in enumerate(runs[index]):
            run = slice(first, last + 1)
            along = survey.places[index][run].tolist()
            crossings[index][number] = replace(
                crossings[index][number],
                is_over=bool(over[run].any()),
                under=tuple((along[a], along[b]) for a, b in runs_of(under[run])),
            )
    return crossings


def _along(track: Track, index: int, survey: Survey, runs: list[tuple[int, int]]) -> Iterator[Crossing]:
    along, near = survey.places[index].tolist(), survey.meets_another(index, _BRIDGE_REACH)
    most = round(_LONGEST_APPROACH / Survey.SPACING)
    for number, (first, last) in enumerate(runs):
        # Two crossings share the track between them.
        lowest = max(first - most, (runs[number - 1][1] + first) // 2 if number else 0)
        highest = min(
            last + most,
            (last + runs[number + 1][0]) // 2 if runs[number + 1 : number + 2] else len(along) - 1,
        )
        start, end = first, last
        while start > lowest and near[start - 1]:
            start -= 1
        while end < highest and near[end + 1]:
            end += 1
        span = along[first], along[last]
        yield Crossing(span, (along[start], along[end]), _tier(track, span))


def _tier(track: Track, span: Span) -> Tier:
    if any(overlap(span, tunnel) for tunnel in track.tunnels):
        return Tier.TUNNEL
    return Tier.BRIDGE if any(overlap(span, bridge) for bridge in track.bridges) else Tier.PLAIN


def _stacking(survey: Survey, by_track: list[np.ndarray], ball_size: float) -> Iterator[tuple[Flags, Flags]]:
    """For each track, which of its places are over another stretch, and which are under one."""
    tiers, points, orders = np.concatenate(by_track), np.vstack(survey.points), np.concatenate(survey.orders)
    over, under = np.zeros((2, len(tiers)), bool)
    crosses = tiers >= 0
    own, order = tiers[crosses], orders[crosses]
    for tier in set(own.tolist()):
        grid = OrderGrid(points[tiers == tier], orders[tiers == tier], ball_size)
        earlier = grid.earliest(points[crosses], DECK_HALF_WIDTH) < order - SAME_STRETCH
        later = grid.latest(points[crosses], DECK_HALF_WIDTH) > order + SAME_STRETCH
        over[crosses] |= np.where(own == tier, earlier, (own > tier) & (earlier | later))
        under[crosses] |= np.where(own == tier, later, (own < tier) & (earlier | later))
    ends = np.cumsum(list(map(len, by_track)))[:-1]
    return zip(np.split(over, ends), np.split(under, ends), strict=True)
