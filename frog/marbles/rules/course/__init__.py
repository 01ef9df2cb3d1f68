"""A level's tracks taken together: where they cross or meet, and what hides a ball."""

from bisect import bisect_right
from collections.abc import Sequence

from frog.core.geometry import merged, on_board
from frog.marbles.rules.course.covers import stack_covers
from frog.marbles.rules.course.crossings import find_crossings
from frog.marbles.rules.course.junctions import junctions_of
from frog.marbles.rules.course.survey import Survey
from frog.marbles.rules.track import Track


class Course:
    def __init__(self, tracks: Sequence[Track]) -> None:
        self.tracks = tuple(tracks)
        self.junctions = junctions_of(tracks)
        survey = Survey(tracks, self.junctions)
        self.crossings = find_crossings(tracks, survey)
        # Bottom first. A ball is drawn above as many of the covers as its elevation, and below the rest.
        self.covers, self.profiles = stack_covers(tracks, survey, self.crossings)

        hidden = [
            merged([*track.tunnels, *(span for crossing in crossings for span in crossing.under)])
            for track, crossings in zip(tracks, self.crossings, strict=True)
        ]
        self._hidden_from = [[start for start, _ in spans] for spans in hidden]
        self._hidden_to = [[-1.0, *(end for _, end in spans)] for spans in hidden]

    def hides(self, track: int, distance: float) -> bool:
        """Whether a ball here is out of a shot's reach: under a cover, or off the board."""
        path = self.tracks[track]
        if not 0 <= distance <= path.length or not on_board(*path.point(distance)):
            return True
        return distance <= self._hidden_to[track][bisect_right(self._hidden_from[track], distance)]

    def elevation(self, track: int, distance: float) -> int:
        """How many of `covers` lie below a ball here."""
        distances, elevations = self.profiles[track]
        return elevations[bisect_right(distances, distance, 1) - 1]
