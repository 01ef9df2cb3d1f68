"""A course as tables, for looking up where many balls are at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats
from frog.engine.render.canvas import ABOVE_ALL_COVERS
from frog.marbles.rules.course import Course
from frog.marbles.rules.course.junctions import lane_gaps
from frog.marbles.rules.track import HEADING_WINDOW
from frog.rolling.rules.emitter import BIRTHPLACE

_RUN_OUT = 2.0  # Diameters that the tables go on for, beyond either end of a track.
_SINKING = 0.5  # A ball sinks from this far before the hole to as far past it.
_SQUEEZED = 0.6  # The least size of a ball on its way into a shared hole, until it sinks.
_FUNNEL = 1.0, 2.5  # From a shared hole: where a ball may be that small, and where it is still whole.

# The rows of many balls' poses, in the order of a vertex. ROLL is left for the caller to fill.
# SIZE runs from 0, for a ball that has yet to come in or has sunk, to 1.
X, Y, ROLL, SIZE, HEADING, ELEVATION = range(6)


class TrackTables:
    """The tracks lie end to end on one line, so that one look-up serves them all."""

    def __init__(self, course: Course) -> None:
        self._stride = max(track.length for track in course.tracks) + 3 * _RUN_OUT
        tables = [_table(course, index, self.start_of(index)) for index in range(len(course.tracks))]
        line, places, looks = map(np.concatenate, zip(*tables, strict=True))
        climbs, elevations = [], []
        for index, profile in enumerate(course.profiles):
            climbs += [self.start_of(index) + distance for distance in (-_RUN_OUT, *profile.distances[1:])]
            elevations += profile.elevations
        # Between two knots, each part of a pose is a straight line: a base, and a slope.
        knots = np.array(sorted({*line.tolist(), *climbs[1:]}))
        places, looks = np.interp(knots, line, places), np.interp(knots, line, looks)
        none = np.zeros(len(knots))
        values = np.array([places.real, places.imag, none, looks.imag, looks.real, none])
        slopes = np.pad(np.diff(values) / np.diff(knots), ((0, 0), (0, 1)))
        values[ELEVATION] = np.minimum(elevations, ABOVE_ALL_COVERS)[
            np.searchsorted(climbs[1:], knots, "right")
        ]
        self._ends, self._pieces = knots[1:], np.array([values - slopes * knots, slopes])

    def start_of(self, track: int) -> float:
        return track * self._stride

    def at(self, starts: Floats, distances: Floats) -> Floats:
        """The poses, with a column for each ball."""
        line = starts + np.maximum(distances, -_RUN_OUT)
        pieces = self._pieces.take(self._ends.searchsorted(line, "right"), axis=2)
        poses: Floats = pieces[0] + pieces[1] * line
        return poses


def _table(course: Course, index: int, start: float) -> tuple[NDArray[Any], ...]:
    """Points of the line, and at each the place and the heading + i size: numpy interpolates such pairs."""
    track = course.tracks[index]
    beyond = np.linspace(0, _RUN_OUT, 21)[1:]
    distances = np.concatenate([-beyond[::-1], track.distances, track.length + beyond])
    places = track.points(distances) @ np.array([1, 1j])
    ahead, behind = (np.interp(distances + side * HEADING_WINDOW, distances, places) for side in (1, -1))
    sunk = np.clip(distances - track.length + _SINKING, 0, 1)
    sizes = (1 - sunk * sunk) * (distances >= BIRTHPLACE - 0.01)
    if junction := course.junctions.get(index):
        # Chains that arrive together funnel down the one throat, instead of rolling through each other.
        gaps = lane_gaps(course.tracks, index, junction, distances)
        narrowest = np.minimum.accumulate(np.where(distances > junction.start, gaps, 1))
        sizes *= np.maximum(narrowest, np.interp(track.length - distances, _FUNNEL, (_SQUEEZED, 1)))
        places += (complex(*junction.at) - places) * sunk * sunk * (3 - 2 * sunk)
    return start + distances, places, np.unwrap(np.angle(ahead - behind)) + 1j * sizes
