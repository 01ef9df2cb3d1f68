"""What won't stop a level from being played, but is probably not what its author meant."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from frog.content.levelfile.findings import Finding, Where, warning
from frog.core.formatting import counted
from frog.core.geometry import HUD_HEIGHT, WIDTH, each_on_board, on_board, runs_of, steps_along
from frog.marbles.levelfile.model import MarbleFile, TrackFile
from frog.marbles.rules.course.holes import HoleSite, holes_of
from frog.marbles.rules.course.junctions import lane_gaps
from frog.marbles.rules.course.survey import Survey
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.runs import SHORTEST_RUN

_MOST_OF_A_KIND = 6
_SHORTEST_CHORD = 0.94  # Between two balls that touch along the track. Any less, and they plainly overlap.
_LONGEST_CROSSING = 4.5  # Diameters. Tracks that overlap for longer run side by side.
_SHORT_STRETCH = 3  # Diameters: a way in through the HUD, or the last steps to the frog.
_CREATURE = 1.5  # Diameters from a hole to the middle of the creature whose mouth it is.
_CREATURE_RADIUS = 1.2  # Diameters, about its mouth and about its middle.
_FEW_BALLS = 8  # A chain has no time to be shot at on a track that shows fewer.
_FAR_OFF = 300  # Pixels beyond the board.


def marble_warnings(file: MarbleFile, level: MarbleLevel, *more: Iterator[Finding]) -> list[Finding]:
    """A few of each kind. `more` holds the mode's own kinds."""
    survey = Survey(level.course.tracks, level.course.junctions)
    kinds = [_unseen_track(file)]
    for index, track in enumerate(file.tracks):
        check = _TrackCheck(level, track, index, survey)
        kinds += [check.length(), check.roofed(), check.strays(), check.bends()]
        kinds += [check.overlaps(), check.junction(), check.frog(), check.hud()]
        kinds += [check.bridges(), check.mouths()]
    return [finding for kind in (*kinds, *more) for finding in islice(kind, _MOST_OF_A_KIND)]


def _unseen_track(file: MarbleFile) -> Iterator[Finding]:
    if not file.channel and not file.background:
        yield warning(("channel",), "with no channel and no background, nothing shows the track; add one")


class _TrackCheck:
    def __init__(self, level: MarbleLevel, file: TrackFile, index: int, survey: Survey) -> None:
        self._level, self._index, self._survey = level, index, survey
        self._track = level.course.tracks[index]
        self._file = file
        self._given = np.array(file.points or []).reshape(-1, 2)
        self._along, self._points = survey.places[index], survey.points[index]
        self._in_view = each_on_board(self._points)

    def length(self) -> Iterator[Finding]:
        shown = self._in_view.sum() * Survey.SPACING
        if shown < _FEW_BALLS:
            message = (
                f"only {counted(int(shown), 'ball')} can fit on the board on the track that ends at {{at}}; "
                f"make room for {_FEW_BALLS} or more"
            )
            yield warning(("tracks", self._index), message, self._track.point(self._track.length))

    def roofed(self) -> Iterator[Finding]:
        in_view = self._along[self._in_view]
        in_the_open = np.ones(len(in_view), bool)
        for start, end in self._track.tunnels:
            in_the_open &= (in_view < start) | (in_view > end)
        if self._track.tunnels and in_the_open.sum() * Survey.SPACING < SHORTEST_RUN:
            message = "tunnels cover nearly all of this track, so its balls can't be hit; shorten them"
            yield warning(("tracks", self._index, "tunnels"), message)

    def strays(self) -> Iterator[Finding]:
        given = self._given
        far_off = ~each_on_board(given, _FAR_OFF)
        stray = np.zeros(len(given), bool)
        if len(given) > 2:
            gaps, bypass = steps_along(given), np.hypot(*(given[2:] - given[:-2]).T)
            usual = max(float(np.median(gaps)), self._level.ball_size / 2)
            detour = np.minimum(gaps[:-1], gaps[1:])
            stray[1:-1] = (detour > 2.5 * np.maximum(bypass, usual)) | (far_off[1:-1] & (detour > bypass))
            stray[[0, -1]] = far_off[[0, -1]] & (gaps[[0, -1]] > 4 * usual)
        for index in np.flatnonzero(stray).tolist():
            message = "the point {at} is far from its neighbors; look for a slip in its numbers"
            yield warning(("tracks", self._index, "points", index), message, tuple(given[index].tolist()))

    def bends(self) -> Iterator[Finding]:
        half = round(0.5 / Survey.SPACING)
        chords = np.hypot(*(self._points[2 * half :] - self._points[: -2 * half]).T) / self._level.ball_size
        tight = np.pad(chords < _SHORTEST_CHORD, half)
        for first, last in self._stretches(tight):
            message = "the bend at {at} is too tight for the balls; spread its points, or lower ball_size"
            yield self._about(message, first, last)

    def overlaps(self) -> Iterator[Finding]:
        crossing = self._survey.meets_earlier(self._index, 0.3)
        for first, last in self._stretches(self._survey.meets_earlier(self._index, 0.95)):
            if self._length(first, last) > _LONGEST_CROSSING or not crossing[first : last + 1].any():
                message = "two stretches overlap side by side at {at}; part them, or cross more squarely"
                yield self._about(message, first, last)

    def junction(self) -> Iterator[Finding]:
        course = self._level.course
        junction = course.junctions.get(self._index)
        if junction and min(junction.others) < self._index:
            crowded = lane_gaps(course.tracks, self._index, junction, self._along) < _SHORTEST_CHORD
            for first, last in self._stretches(crowded & (self._along >= junction.start)):
                if self._length(first, last) > _LONGEST_CROSSING:
                    message = (
                        "two tracks run together at {at}, long before their hole; join them nearer to it"
                    )
                    yield self._about(message, first, last)

    def bridges(self) -> Iterator[Finding]:
        for number, (start, end) in enumerate(self._file.bridges):
            shared = [(max(start, low), min(end, high)) for low, high in self._file.tunnels]
            if both := next((span for span in shared if span[0] < span[1]), None):
                message = (
                    "this bridge overlaps a tunnel at {at}, and only the tunnel is built there; shorten one"
                )
                at = self._track.point(sum(both) / 2 * self._track.length)
                yield warning(("tracks", self._index, "bridges", number), message, at)

    def mouths(self) -> Iterator[Finding]:
        spans = [crossing.span for crossing in self._level.course.crossings[self._index]]
        mouths = {mouth for tunnel in self._track.tunnels for mouth in tunnel} - {0, self._track.length}
        for number, tunnel in enumerate(self._file.tunnels):
            for mouth in sorted(mouths & {part * self._track.length for part in tunnel}):
                if any(start <= mouth <= end for start, end in spans):
                    message = (
                        "this tunnel ends in the crossing at {at}; take it right under, or end it sooner"
                    )
                    yield warning(
                        ("tracks", self._index, "tunnels", number), message, self._track.point(mouth)
                    )

    def frog(self) -> Iterator[Finding]:
        nearest = np.min([np.hypot(*(self._points - frog).T) for frog in self._level.frogs], axis=0)
        touching = nearest < FROG_RADIUS + self._level.ball_size / 2
        if self._level.shape.ends_at_frog:
            touching &= self._along < self._track.length - _SHORT_STRETCH
        for first, last in self._stretches(touching):
            yield self._about("the track runs over the frog at {at}; move one of them", first, last)

    def hud(self) -> Iterator[Finding]:
        margin = self._level.ball_size / 4
        strips = {f"top {HUD_HEIGHT} px": self._points[:, 1] < HUD_HEIGHT + margin}
        if panel := self._level.shape.side_panel:
            strips[f"rightmost {panel} px"] = self._points[:, 0] > WIDTH - panel - margin
        for strip, under in strips.items():
            for first, last in self._stretches(under):
                if self._along[last] > self._track.first_in_view + _SHORT_STRETCH:
                    message = f"the track runs under the HUD at {{at}}; keep it out of the {strip}"
                    yield self._about(message, first, last)

    def _stretches(self, flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
        return runs_of(flags & self._in_view)

    def _length(self, first: int, last: int) -> float:
        return float(self._along[last] - self._along[first])

    def _about(self, message: str, first: int, last: int) -> Finding:
        """Placed in the file at the author's nearest point."""
        spot = self._points[(first + last) // 2]
        field: Where = ("svg",)
        if len(self._given):
            field = "points", int(np.hypot(*(self._given - spot).T).argmin())
        return warning(("tracks", self._index, *field), message, tuple(spot.tolist()))


def hole_warnings(level: MarbleLevel) -> Iterator[Finding]:
    for hole in holes_of(level.course.tracks, level.frog):
        index, end, body = hole.tracks[0], hole.at, hole.ahead(_CREATURE)
        if not on_board(*end):
            message = "the hole at {at} is off the board; end the track where the player can see it"
            yield warning(("tracks", index), message, end)
        if _lies_across_a_track(level, hole):
            message = "the creature at {at} lies across a track; leave about three balls of room past the end"
            yield warning(("tracks", index), message, end)
        reach = FROG_RADIUS + _CREATURE_RADIUS * level.ball_size
        if min(math.dist(part, frog) for part in (end, body) for frog in level.frogs) < reach:
            message = "the creature at {at} touches the frog; end the track further off, or move the frog"
            yield warning(("tracks", index), message, end)


def _lies_across_a_track(level: MarbleLevel, hole: HoleSite) -> bool:
    """A shared creature has to lie close to the ways into its own mouth."""
    body = hole.ahead(_CREATURE)
    for index, track in enumerate(level.course.tracks):
        shares = len(hole.tracks) > 1 and index in hole.tracks
        points = track.samples[track.distances <= track.length - (_SHORT_STRETCH if shares else 0)]
        if (np.hypot(*(points - body).T) < 0.9 * _CREATURE * level.ball_size).any():
            return True
    return False
