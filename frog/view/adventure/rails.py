"""A course as tables, for looking up where many balls are at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frog.rules.adventure.emitter import BIRTHPLACE
from frog.rules.course import Course
from frog.rules.geometry import Floats
from frog.rules.track import HEADING_WINDOW, Track

_RUN_OUT = 2.0  # Diameters that the tables go on for, beyond either end of a track.
_SINKING = 0.5  # A ball sinks from this far before the hole to as far past it.


class Poses(NamedTuple):
    places: NDArray[np.complex128]  # x + iy
    headings: Floats
    storeys: NDArray[np.intp]
    sizes: Floats  # From 0 for a ball that has yet to come in or has sunk, to 1.


class Rails:
    """The tracks lie end to end on one line of distances, so that one look-up serves them all."""

    def __init__(self, course: Course) -> None:
        self._lengths = np.array([track.length for track in course.tracks])
        self._starts = np.arange(len(course.tracks)) * (self._lengths.max() + 3 * _RUN_OUT)
        tables = [_table(track) for track in course.tracks]
        self._line = np.concatenate([table[0] + self._starts[index] for index, table in enumerate(tables)])
        self._places = np.concatenate([table[1] for table in tables])
        self._headings = np.concatenate([table[2] for table in tables])
        self._climbs = np.array([self._starts[track] + distance for track, distance in course.climbs])

    def at(self, tracks: NDArray[np.intp], distances: Floats) -> Poses:
        sunk = np.minimum(1, np.maximum(0, distances - self._lengths[tracks] + _SINKING))
        line = distances + self._starts[tracks]
        return Poses(
            np.interp(line, self._line, self._places),
            np.interp(line, self._line, self._headings),
            np.minimum(255, self._climbs.searchsorted(line, "right")),
            (1 - sunk * sunk) * (distances >= BIRTHPLACE),
        )


def _table(track: Track) -> tuple[Floats, NDArray[np.complex128], Floats]:
    first, last = -_RUN_OUT, track.length + _RUN_OUT
    distances = np.concatenate([[first], track.distances, [last]])
    places = np.vstack([track.point(first), track.samples, track.point(last)]) @ np.array([1, 1j])
    ahead, behind = (np.interp(distances + side * HEADING_WINDOW, distances, places) for side in (1, -1))
    return distances, places, np.unwrap(np.angle(ahead - behind))
