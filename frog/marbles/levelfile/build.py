"""From the fields of a marble level to its tracks. What is wrong is added to `findings`."""

from typing import Any

import numpy as np

from frog.content.levelfile import svgpath
from frog.content.levelfile.findings import Finding, Where
from frog.content.levelfile.model import MAX_TRACK_PIXELS
from frog.core.geometry import Floats, on_board, spline, steps_along, thinned
from frog.marbles.levelfile.model import MarbleFile, TrackFile
from frog.marbles.rules.balls import BY_LETTER
from frog.marbles.rules.course import Course
from frog.marbles.rules.level import Opening
from frog.marbles.rules.track import Track

SHORTEST_TRACK = 3  # Balls.


def build_tracks(file: MarbleFile, findings: list[Finding]) -> list[Track] | None:
    """All of them, or None."""
    if not on_board(*file.frog):
        message = "the frog is off the board; keep x within 0 to 1280, and y within 0 to 720"
        findings.append(Finding(("frog",), message))
    built = [_track(track, ("tracks", i), file.ball_size, findings) for i, track in enumerate(file.tracks)]
    return [track for track in built if track] if all(built) else None


def track_of(file: TrackFile, ball_size: float) -> Track | None:
    """One track by itself, if it is sound, whatever else is wrong with its level."""
    return _track(file, ("tracks", 0), ball_size, [])


def check_opening_fits(file: MarbleFile, track: int, room: int, findings: list[Finding]) -> None:
    if (opening := file.tracks[track].opening) and len(opening) > room:
        message = f"the opening is {len(opening)} balls long, but only {room} fit; shorten it"
        findings.append(Finding(("tracks", track, "opening"), message))


def marble_fields(file: MarbleFile, tracks: list[Track], stem: str) -> dict[str, Any]:
    """The arguments that any MarbleLevel takes, but for its colors."""
    return {
        **file.texts(stem),
        **{name: getattr(file, name) for name in ("theme", "frog", "ball_size", "repeat")},
        "course": Course(tracks),
        "openings": tuple(_opening(track.opening) for track in file.tracks),
        "shots": tuple(BY_LETTER[letter] for letter in file.shots),
    }


def _track(file: TrackFile, where: Where, ball_size: float, findings: list[Finding]) -> Track | None:
    for index, (start, end) in enumerate(file.tunnels):
        if start >= end:
            message = "a tunnel must end after it starts, as in [0.30, 0.36]"
            findings.append(Finding((*where, "tunnels", index), message))
    if (file.points is None) == (file.svg is None):
        findings.append(Finding(where, 'a track needs either "points" or "svg"; give it exactly one of them'))
        return None
    name = "svg" if file.points is None else "points"
    try:
        return Track(_polyline(file, ball_size), ball_size, file.tunnels)
    except ValueError as error:
        findings.append(Finding((*where, name), f"tracks[{where[1]}].{name} {error}"))
        return None


def _polyline(file: TrackFile, ball_size: float) -> Floats:
    if file.points is None:
        line = svgpath.trace(file.svg or "")
    else:
        line = thinned(file.points) if file.points else np.zeros((0, 2))
        if len(line) < 2:
            raise ValueError("needs at least two different points, as in [[0, 200], [640, 300]]")
        # A curve is no shorter than its chords, so one that is far too long is never worked out.
        if file.smooth and steps_along(line).sum() <= MAX_TRACK_PIXELS:
            line = spline(line)
    length = steps_along(line).sum()
    if length > MAX_TRACK_PIXELS:
        raise ValueError(f"is {length:,.0f} px long, over the limit of {MAX_TRACK_PIXELS:,} px; shorten it")
    if length < SHORTEST_TRACK * ball_size:
        raise ValueError(f"is {length:.0f} px long, too short for {SHORTEST_TRACK} balls; lengthen it")
    return line


def _opening(letters: str | None) -> Opening | None:
    return None if letters is None else tuple(BY_LETTER.get(letter) for letter in letters)
