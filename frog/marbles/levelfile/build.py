"""Turns the fields of a file into a Level, checking what no single field can tell."""

import math
from typing import Any

import numpy as np

from frog.content.levelfile import svgpath
from frog.content.levelfile.model import (
    MAX_TRACK_PIXELS,
    AdventureFile,
    ClassicFile,
    LevelFile,
    MarbleFile,
    TrackFile,
)
from frog.content.levelfile.problems import Finding, Where
from frog.core.geometry import Floats, on_board, spline, steps_along, thinned
from frog.core.level import AdventureLevel, ClassicLevel, Level, Opening, Ramp
from frog.marbles.rules.balls import BY_LETTER, Power
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track
from frog.modes.classic.rules.snake import count_slots
from frog.modes.dash.file import DashFile, dash_level, stage_errors

SHORTEST_TRACK = 3  # Balls.
CLASSIC_END_REACH = 3  # Diameters from the frog's center.


class Builder:
    """Gathers every finding on its way, and gives a level only if there were none."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        self.findings: list[Finding] = []

    def level(self, file: LevelFile) -> Level | None:
        if isinstance(file, DashFile):
            self.findings += stage_errors(file)
            return None if self.findings else dash_level(file, self._stem)
        assert isinstance(file, ClassicFile | AdventureFile)
        if not on_board(*file.frog):
            self._refuse(
                ("frog",), "the frog is off the board; keep x within 0 to 1280, and y within 0 to 720"
            )
        built = [self._track(track, ("tracks", i), file.ball_size) for i, track in enumerate(file.tracks)]
        tracks = [track for track in built if track]
        if len(tracks) < len(built):
            return None
        return self._classic(file, tracks) if isinstance(file, ClassicFile) else self._adventure(file, tracks)

    def _adventure(self, file: AdventureFile, tracks: list[Track]) -> AdventureLevel | None:
        for index, track in enumerate(tracks):
            self._check_opening_fits(file.tracks[index], index, math.ceil(track.length - 0.5))
        if self.findings:
            return None
        copied = ("colors", "difficulty", "par", "speed", "goal", "shot_limit")
        return AdventureLevel(
            **self._marble_fields(file, tracks),
            **{name: getattr(file, name) for name in copied},
            powerups=tuple(power for power in Power if power in file.powerups),
            coins=tuple(file.coins),
        )

    def _classic(self, file: ClassicFile, tracks: list[Track]) -> ClassicLevel | None:
        if len(tracks) > 1:
            self._refuse(("tracks", 1), "a Classic level has exactly one track; remove the others")
        track, written = tracks[0], file.tracks[0]
        x, y = track.point(track.length)
        away, reach = math.dist((x, y), file.frog), CLASSIC_END_REACH * file.ball_size
        if away > reach + 1e-6:
            self._refuse(
                ("tracks", 0, "points", len(written.points) - 1) if written.points else ("tracks", 0, "svg"),
                f"the track ends at [{x:.0f}, {y:.0f}], {away:.0f} px from the frog; "
                f"in Classic it must end within {reach:.0f} px, so move its end or the frog",
            )
        if "_" in (written.opening or ""):
            self._refuse(("tracks", 0, "opening"), "a Classic snake has no gaps; remove each _")
        slots = count_slots(track, file.frog)
        if slots < 1:
            self._refuse(("tracks", 0), "the track starts on the frog; start it further away")
        self._check_opening_fits(written, 0, slots)
        if self.findings:
            return None
        ramp = Ramp(
            every=file.ramp.every,
            colors=file.ramp.colors or file.colors,
            repeat=file.repeat if file.ramp.repeat is None else file.ramp.repeat,
            tick=file.ramp.tick or file.tick,
        )
        return ClassicLevel(
            **self._marble_fields(file, tracks), colors=file.colors, tick=file.tick, ramp=ramp
        )

    def _marble_fields(self, file: MarbleFile, tracks: list[Track]) -> dict[str, Any]:
        copied = ("author", "description", "hint", "theme", "frog", "ball_size", "repeat")
        return {name: getattr(file, name) for name in copied} | {
            "name": file.name or self._stem,
            "course": Course(tracks),
            "openings": tuple(_opening(track.opening) for track in file.tracks),
            "shots": tuple(BY_LETTER[letter] for letter in file.shots),
        }

    def _track(self, file: TrackFile, where: Where, ball_size: float) -> Track | None:
        for index, (start, end) in enumerate(file.tunnels):
            if start >= end:
                self._refuse(
                    (*where, "tunnels", index), "a tunnel must end after it starts, as in [0.30, 0.36]"
                )
        if (file.points is None) == (file.svg is None):
            self._refuse(where, 'a track needs either "points" or "svg"; give it exactly one of them')
            return None
        field = "svg" if file.points is None else "points"
        try:
            return Track(_polyline(file, ball_size), ball_size, file.tunnels)
        except ValueError as error:
            self._refuse((*where, field), f"tracks[{where[1]}].{field} {error}")
            return None

    def _check_opening_fits(self, track: TrackFile, index: int, room: int) -> None:
        if track.opening and len(track.opening) > room:
            message = f"the opening is {len(track.opening)} balls long, but only {room} fit; shorten it"
            self._refuse(("tracks", index, "opening"), message)

    def _refuse(self, where: Where, message: str) -> None:
        self.findings.append(Finding(where, message))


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
