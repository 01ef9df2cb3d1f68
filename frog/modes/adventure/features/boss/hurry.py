"""A chain that has been cut back hurries to shield the boss again, so the way to it is always a gap."""

from collections.abc import Sequence

import numpy as np

from frog.core.geometry import Point, clamp, distance_to_line
from frog.marbles.rules.track import Track
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.drive import LAST_STRETCH
from frog.rolling.rules.level import RollingLevel

_HURRIED_SPEED = 3.6  # Diameters a second.
_MOST_HURRY = 8  # Times the level's speed.
_BEYOND, _EASING = 10, 3  # Diameters past the last line of fire, and over which it slows down again.


class Hurry:
    def __init__(self, level: RollingLevel, patrol: Patrol) -> None:
        places = [patrol.point(place) for place in patrol.spread(7)]
        fastest = level.top_speed
        self._hurry = min(_MOST_HURRY, max(1, _HURRIED_SPEED / fastest)) if fastest else 1
        # A chain that is laid out by hand keeps its own pace, as it does near the entrance.
        self._needed = [
            _shielding_length(track, level.frog, places) if opening is None else 0
            for track, opening in zip(level.course.tracks, level.openings, strict=True)
        ]

    def pace(self, chains: Sequence[Chain]) -> float:
        """They all share one pace, so it is that of the one that is least behind."""
        behind = min(
            (needed or _safe_length(chain.track)) - chain.front
            for chain, needed in zip(chains, self._needed, strict=True)
        )
        return 1 + (self._hurry - 1) * clamp(behind / _EASING) if any(self._needed) else 1


def _safe_length(track: Track) -> float:
    """No chain is hurried any further."""
    return min(track.length / 2, track.length - 1.5 * LAST_STRETCH)


def _shielding_length(track: Track, frog: Point, places: Sequence[Point]) -> float:
    """How far a chain must reach to cross every line of fire that it can, or 0."""
    safe = _safe_length(track)
    points = [(float(along), track.point(along)) for along in np.arange(0, safe)]
    crossings = [
        next((along for along, at in points if distance_to_line(at, frog, place) < 0.6 * track.ball_size), 0)
        for place in places
    ]
    return min(safe, max(crossings) + _BEYOND) if any(crossings) else 0
