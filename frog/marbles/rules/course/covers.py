"""What is built over a track or carries it, and how high each ball rolls among those things."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from frog.core.geometry import Span, merged
from frog.marbles.rules.course.crossings import Crossing, Tier, overlap
from frog.marbles.rules.course.survey import Survey
from frog.marbles.rules.track import Track

# In ball diameters.
_ENTRANCE = -1.2, 0.0
_MOUTH = 0.9  # A ball this far outside a tunnel may still be under its arch, or in its shade.
_LANDING = 0.35  # A bridge lands this far short of an arch.
_SHORTEST_GAP = 1.0  # Bridges that are any closer become one.


@dataclass(frozen=True)
class Cover:
    """Something built over a stretch of track, or carrying it over another."""

    kind: Literal["entrance", "tunnel", "bridge"]
    track: int
    start: float
    end: float
    tier: Tier = Tier.TUNNEL


class Profile(NamedTuple):
    """From each of `distances` on, so many covers lie below a ball. The first holds before the track too."""

    distances: list[float]
    elevations: list[int]


def stack_covers(
    tracks: Sequence[Track], survey: Survey, crossings: Sequence[Sequence[Crossing]]
) -> tuple[tuple[Cover, ...], list[Profile]]:
    """The covers, bottom first, and each track's profile among them."""
    storey = max(orders.max() for orders in survey.orders) + 1
    heights, ranked = [], []
    for index, track in enumerate(tracks):
        along, orders = survey.places[index], survey.orders[index]
        decks = list(_decks(track, index, crossings[index]))
        sunk = [crossing.approach for crossing in crossings[index] if crossing.tier is Tier.TUNNEL]
        roofs = [Cover("entrance", index, *_ENTRANCE), *(Cover("tunnel", index, *s) for s in track.tunnels)]
        roofs = [_raised(roof, decks, sunk) for roof in roofs]

        zones = [(roof.start - _MOUTH, roof.end + _MOUTH, roof.tier) for roof in roofs]
        zones += [(*span, Tier.TUNNEL) for span in sunk]
        zones += [(deck.start, deck.end, deck.tier) for deck in decks]
        tiers = np.full(len(along), int(Tier.PLAIN))
        for start, end, tier in zones:
            tiers[along.searchsorted(start) : along.searchsorted(end, "right")] = tier
        heights.append(tiers * storey + orders)

        # A roof is just above the last ball that it hides, and a deck just below the first that it carries.
        for cover in (*roofs, *decks):
            is_deck = cover.kind == "bridge"
            climb = max(0, cover.start - _MOUTH) if is_deck else cover.end + _MOUTH
            order = orders[along.searchsorted(climb, "right") - 1] + (0 if is_deck else 0.01)
            ranked.append((cover.tier * storey + order, cover))

    ranked.sort(key=lambda each: each[0])
    ranks, profiles = np.array([rank for rank, _ in ranked]), []
    for along, height in zip(survey.places, heights, strict=True):
        elevations = ranks.searchsorted(height, "right")
        changes = np.flatnonzero(np.diff(elevations, prepend=-1))
        profiles.append(Profile(along[changes].tolist(), elevations[changes].tolist()))
    return tuple(cover for _, cover in ranked), profiles


def _raised(roof: Cover, decks: Sequence[Cover], sunk: Sequence[Span]) -> Cover:
    """A roof that opens onto a deck is as high as that, unless it has to pass under something."""
    reach = roof.start - _MOUTH, roof.end + _MOUTH
    if any(overlap(reach, span) for span in sunk):
        return roof
    tiers = (deck.tier for deck in decks if overlap(reach, (deck.start, deck.end)))
    return replace(roof, tier=max(tiers, default=roof.tier))


def _decks(track: Track, index: int, crossings: Sequence[Crossing]) -> Iterator[Cover]:
    """A marked bridge is lengthened to clear what it crosses, and lands before what it only comes near."""
    marked = _without(track.bridges, [each.approach for each in crossings if each.tier is not Tier.BRIDGE])
    needed = [
        each.approach
        for each in crossings
        if each.tier is Tier.BRIDGE or (each.is_over and any(_without([each.span], track.tunnels)))
    ]
    arches = merged((start - _LANDING, end + _LANDING) for start, end in track.tunnels)
    spans = merged([*_without(marked, [(-1, _LANDING)]), *needed], _SHORTEST_GAP)
    starts, ends = ([each.span[end] for each in crossings] for end in (0, 1))
    for start, end in _without(spans, arches):
        on_it = crossings[bisect_left(ends, start) : bisect_right(starts, end)]
        tier = on_it[0].tier if on_it else Tier.BRIDGE
        # A deck is drawn at one height, so another begins where it climbs: it may go on to cross itself.
        for one, other in pairwise(on_it):
            if one.tier != other.tier or (one.under and other.is_over):
                joint = (one.span[1] + other.span[0]) / 2
                yield Cover("bridge", index, start, joint, tier)
                start, tier = joint, other.tier
        yield Cover("bridge", index, start, end, tier)


def _without(spans: Iterable[Span], cuts: Sequence[Span]) -> Iterator[Span]:
    """What is left of the spans. The cuts are in order, and don't overlap."""
    for start, end in spans:
        for low, high in cuts[bisect_right(cuts, start, key=lambda cut: cut[1]) :]:
            if low >= end:
                break
            if low > start:
                yield start, low
            start = high
        if start < end:
            yield start, end
