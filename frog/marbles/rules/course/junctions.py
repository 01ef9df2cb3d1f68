"""Tracks that end within about a ball of each other meet there, and share one hole."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats, Point
from frog.marbles.rules.track import Track

# In ball diameters.
_SAME_END = 1.25
_CHANNELS_TOUCH = 1.6
_LONGEST_JUNCTION = 40.0
_STEP = 0.125


@dataclass(frozen=True)
class Junction:
    """The last stretch of a track that shares its hole, where its channel has met the others."""

    start: float
    at: Point  # The hole.
    others: tuple[int, ...]


def junctions_of(tracks: Sequence[Track]) -> dict[int, Junction]:
    """By track."""
    junctions = {}
    for group in (group for group in ending_together(tracks) if len(group) > 1):
        tails = {index: _tail(tracks[index]) for index in group}
        for index in group:
            track, others = tracks[index], tuple(other for other in group if other != index)
            gaps = np.abs(tails[index][:, None] - np.concatenate([tails[other] for other in others]))
            parted = np.append(gaps.min(axis=1) > _CHANNELS_TOUCH * track.ball_size, True)
            start = max(0, track.length - _STEP * int(parted.argmax()))
            junctions[index] = Junction(start, common_end(tracks, group), others)
    return junctions


def lane_gaps(tracks: Sequence[Track], index: int, junction: Junction, distances: Floats) -> Floats:
    """How far balls on a track are, in diameters, from the nearest that would reach the hole with them."""
    track = tracks[index]
    places = track.points(distances)
    abreast = (
        tracks[other].points(distances + tracks[other].length - track.length) for other in junction.others
    )
    gaps: Floats = np.min([np.hypot(*(places - other).T) for other in abreast], axis=0)
    return gaps / track.ball_size


def ending_together(tracks: Sequence[Track]) -> list[tuple[int, ...]]:
    ends = [track.point(track.length) for track in tracks]
    groups: list[tuple[int, ...]] = []
    for index, track in enumerate(tracks):
        reach = _SAME_END * track.ball_size
        met = [group for group in groups if any(math.dist(ends[index], ends[i]) <= reach for i in group)]
        groups = [group for group in groups if group not in met] + [tuple(sorted(sum(met, (index,))))]
    return sorted(groups)


def _tail(track: Track) -> NDArray[np.complex128]:
    """Places from the end backward, as x + iy."""
    back = np.arange(0, min(track.length, _LONGEST_JUNCTION), _STEP)
    return np.asarray(track.points(track.length - back) @ np.array([1, 1j]))


def common_end(tracks: Sequence[Track], group: tuple[int, ...]) -> Point:
    x, y = np.mean([tracks[index].point(tracks[index].length) for index in group], axis=0).tolist()
    return x, y
