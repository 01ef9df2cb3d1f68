"""A course as tables, for looking up where many balls are at once."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats
from frog.engine.render.canvas import ABOVE_ALL_COVERS
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import HEADING_WINDOW, Track
from frog.modes.adventure.rules.emitter import BIRTHPLACE

_RUN_OUT = 2.0  # Diameters that the tables go on for, beyond either end of a track.
_SINKING = 0.5  # A ball sinks from this far before the hole to as far past it.


class Poses(NamedTuple):
    places: NDArray[np.complex128]  # x + iy
    headings: Floats
    sizes: Floats  # From 0 for a ball that has yet to come in or has sunk, to 1.
    elevations: NDArray[np.intp]


class TrackTables:
    """The tracks lie end to end on one line, so that one look-up serves them all."""

    def __init__(self, course: Course) -> None:
        self._stride = max(track.length for track in course.tracks) + 3 * _RUN_OUT
        tables = [_table(track, self.start_of(index)) for index, track in enumerate(course.tracks)]
        self._line, self._places, self._looks = map(np.concatenate, zip(*tables, strict=True))
        climbs = [self.start_of(track) + distance for track, distance in course.climbs]
        self._climbs = np.array(climbs[:ABOVE_ALL_COVERS])

    def start_of(self, track: int) -> float:
        return track * self._stride

    def at(self, starts: Floats, distances: Floats) -> Poses:
        line = starts + np.maximum(distances, -_RUN_OUT)
        looks = np.interp(line, self._line, self._looks)
        places = np.interp(line, self._line, self._places)
        return Poses(places, looks.real, looks.imag, self._climbs.searchsorted(line, "right"))


def _table(track: Track, start: float) -> tuple[NDArray[Any], ...]:
    """Points of the line, and at each the place and the heading + i size: numpy interpolates such pairs."""
    beyond = np.linspace(0, _RUN_OUT, 21)[1:]
    distances = np.concatenate([-beyond[::-1], track.distances, track.length + beyond])
    before, after = (list(map(track.point, ends)) for ends in (-beyond[::-1], track.length + beyond))
    places = np.vstack([before, track.samples, after]) @ np.array([1, 1j])
    ahead, behind = (np.interp(distances + side * HEADING_WINDOW, distances, places) for side in (1, -1))
    sunk = np.clip(distances - track.length + _SINKING, 0, 1)
    sizes = (1 - sunk * sunk) * (distances >= BIRTHPLACE - 0.01)
    return start + distances, places, np.unwrap(np.angle(ahead - behind)) + 1j * sizes
