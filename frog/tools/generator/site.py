"""Measures a sketch that is on the board: where its tracks cross, what room is left, and if it is cramped."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Floats, runs_of, spline
from frog.marbles.rules.track import Track
from frog.tools.generator.curves import Line, unit
from frog.tools.generator.sketch import Sketch, pair

Points = NDArray[np.complex128]

MOST_POINTS = 42  # In a track.
_FROG_ROOM = 112  # Pixels from its center to the middle of a channel.
# In ball diameters.
_STEP = 0.25
_TIGHTEST_BEND = 0.8
_LANE_GAP = 1.95
_CROSSING = 3.0  # Lanes may be closer this near to where they meet.
_WAY_IN = 4.0
_SAME_LANE = 4.0
_CREATURE = 1.45


def apart(one: Points | complex, other: Points | complex) -> Floats:
    """Distances are rounded, so that no comparison hangs on their last bits."""
    distances: Floats = np.abs(np.subtract(one, other)).round(3)
    return distances


def margin(points: Points | complex) -> Floats:
    """How far inside the part of the board that the HUD leaves."""
    x, y = np.asarray(points).real, np.asarray(points).imag
    inside: Floats = np.min([x, WIDTH - x, y - HUD_HEIGHT, HEIGHT - y], axis=0).round(3)
    return inside


class Site:
    """Evenly spaced places along all the tracks are held in parallel arrays."""

    def __init__(self, sketch: Sketch, ball_size: int, has_holes: bool) -> None:
        self.sketch, self.ball_size, self._has_holes = sketch, ball_size, has_holes
        tracks = [Track(spline(np.array([*map(pair, line)], float)), ball_size) for line in sketch.tracks]
        self.lengths = [round(track.length, 2) for track in tracks]
        alongs = [np.arange(0, length, _STEP) for length in self.lengths]
        self.along = np.concatenate(alongs)
        self.track = np.repeat(np.arange(len(tracks)), [*map(len, alongs)])
        self.left = np.array(self.lengths)[self.track] - self.along
        self.points: Points = np.vstack([*map(Track.points, tracks, alongs)]) @ np.array([1, 1j])
        self.shares_hole = len({line[-1] for line in sketch.tracks}) < len(tracks)
        self.creatures = self._creatures() if has_holes else []

        elsewhere = (self.track[:, None] != self.track) | (abs(self.along[:, None] - self.along) > _SAME_LANE)
        gaps = np.where(elsewhere, apart(self.points[:, None], self.points), np.inf)
        self._lane_gaps, self._nearest = gaps.min(axis=1) / ball_size, gaps.argmin(axis=1)
        meetings = [(first + last) // 2 for first, last in runs_of(self._lane_gaps < 2 * _STEP)]
        self._meetings = self.points[meetings]
        # Each is listed twice, by the place on each of the stretches that cross there.
        self.crossings = [place for place in meetings if self.left[place] > _CROSSING]

    @property
    def stands(self) -> Line:
        """Places that the frog can be."""
        if self.sketch.rail:
            start, end = self.sketch.rail
            return [start + (end - start) * step / 24 for step in range(25)]
        return [self.sketch.frog, *self.sketch.pads]

    def room_at(self, point: complex) -> float:
        """The distance to the nearest channel's curb, creature, or edge of the board."""
        room = [margin(point), apart(self.points, point).min() - 0.75 * self.ball_size]
        room += [apart(creature, point) - _CREATURE * self.ball_size for creature in self.creatures]
        return round(min(map(float, room)), 3)

    def is_gentle(self, track: int, middle: float, half: float) -> bool:
        """Whether a stretch is nearly straight."""
        stretch = self.points[(self.track == track) & (abs(self.along - middle) <= half)]
        return bool(apart(stretch[0], stretch[-1]) > 0.93 * (len(stretch) - 1) * _STEP * self.ball_size)

    def fault(self) -> str | None:
        """What a designer would not leave as it is, though `check` might."""
        size, points = self.ball_size, self.points
        if max(map(len, self.sketch.tracks)) > MOST_POINTS:
            return "too many points"
        for index in range(len(self.lengths)):
            own = points[self.track == index]
            if len(runs_of(margin(own) >= 0.9 * size)) != 1 or margin(own[-1]) < size:
                return "a track brushes the edge"
            if (margin(own) > -size / 2).sum() - (margin(own) >= 0.9 * size).sum() > _WAY_IN / _STEP:
                return "a track creeps in along the edge"
            chords = own[2:] - own[:-2]
            if np.abs(np.angle(chords[2:] / chords[:-2])).max().round(3) > 2 * _STEP / _TIGHTEST_BEND:
                return "a tight bend"
        for point in points[self._lane_gaps < _LANE_GAP]:
            if not (apart(self._meetings, point) < _CROSSING * size).any():
                return "lanes too close"
        passing = points if self._has_holes else points[self.left > 2]
        if min(apart(passing, stand).min() for stand in self.stands) < _FROG_ROOM:
            return "the frog is hemmed in"
        if any(apart(line[0], self.sketch.frog) < 2 * _FROG_ROOM for line in self.sketch.tracks):
            return "an entrance crowds the frog"
        elbow_room = 90 if self.sketch.rail else 130
        for creature in self.creatures:
            if (
                margin(creature) < _CREATURE * size
                or apart(points[self.left > 3], creature).min() < 2.1 * size
            ):
                return "no room for the creature"
            if apart(np.array(self.stands), creature).min() < _CREATURE * size + elbow_room:
                return "the creature crowds the frog"
        if any(apart(one, other) < 4 * size for one, other in combinations(self.creatures, 2)):
            return "the creatures crowd each other"
        return None

    def _creatures(self) -> Line:
        lines = self.sketch.tracks
        if self.shares_hole:
            return [lines[0][-1]]
        return [line[-1] + unit(line[-1] - line[-2]) * 0.7 * self.ball_size for line in lines]
