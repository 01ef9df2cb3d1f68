"""From the fields of a marble level to its tracks. What is wrong is added to `findings`."""

from typing import Any

import numpy as np

from frog.content.levelfile import svgpath
from frog.content.levelfile.findings import Finding, Where
from frog.content.levelfile.model import MAX_TRACK_PIXELS
from frog.core.geometry import Floats, on_board, spline, steps_along, thinned
from frog.marbles.levelfile.letters import count_balls, read_balls, read_colors
from frog.marbles.levelfile.model import MarbleFile, TrackFile
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track

SHORTEST_TRACK = 3  # Balls.


def build_tracks(file: MarbleFile, findings: list[Finding]) -> list[Track] | None:
    """All of them, or None."""
    for where, place in file.frog_places.items():
        if not on_board(*place):
            message = "the frog is off the board; keep x within 0 to 1280, and y within 0 to 720"
            findings.append(Finding(where, message))
    if file.palette and file.color_count > len(file.palette):
        message = f"colors is {file.colors}, but the palette has {len(file.palette)}; lower it, or remove it"
        findings.append(Finding(("colors",), message))
    built = [_track(track, ("tracks", i), file.ball_size, findings) for i, track in enumerate(file.tracks)]
    return [track for track in built if track] if all(built) else None


def track_of(file: TrackFile, ball_size: float) -> Track | None:
    """One track by itself, if it is sound, whatever else is wrong with its level."""
    return _track(file, ("tracks", 0), ball_size, [])


def check_opening_fits(file: MarbleFile, track: int, room: int, findings: list[Finding]) -> None:
    if (count := count_balls(file.tracks[track].opening or "")) > max(0, room):
        message = f"the opening is {count} balls long, but only {room} fit; shorten it"
        findings.append(Finding(("tracks", track, "opening"), message))


def marble_fields(file: MarbleFile, tracks: list[Track], stem: str) -> dict[str, Any]:
    """The arguments that any MarbleLevel takes."""
    return {
        **file.texts(stem),
        **{name: getattr(file, name) for name in ("theme", "channel", "ball_size", "repeat")},
        "frog": file.first_frog,
        "course": Course(tracks),
        "openings": tuple(
            None if track.opening is None else read_balls(track.opening) for track in file.tracks
        ),
        "shots": read_colors(file.shots),
        "palette": read_colors(file.palette) if file.palette else COLORS,
        "colors": file.color_count,
    }


def _track(file: TrackFile, where: Where, ball_size: float, findings: list[Finding]) -> Track | None:
    for kind, stretches in (("tunnel", file.tunnels), ("bridge", file.bridges)):
        for index, (start, end) in enumerate(stretches):
            if start >= end:
                message = f"a {kind} must end after it starts, as in [0.30, 0.36]"
                findings.append(Finding((*where, f"{kind}s", index), message))
    if (file.points is None) == (file.svg is None):
        findings.append(Finding(where, 'a track needs either "points" or "svg"; give it exactly one of them'))
        return None
    name = "svg" if file.points is None else "points"
    try:
        return Track(_polyline(file, ball_size), ball_size, file.tunnels, file.bridges)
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
