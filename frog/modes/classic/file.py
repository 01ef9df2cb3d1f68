"""The fields of a Classic level, and the level that they make."""

import math
from typing import Annotated, Literal

from pydantic import Field

from frog.content.levelfile.fields import Chance, Keyword, Numeric, Section, Targets
from frog.content.levelfile.findings import Finding, Where
from frog.core.geometry import ROUNDING
from frog.marbles.levelfile.build import build_tracks, check_opening_fits, marble_fields
from frog.marbles.levelfile.model import OneFrogFile
from frog.marbles.levelfile.warnings import marble_warnings
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.track import Track
from frog.modes.classic.rules.level import ClassicLevel, Ramp
from frog.modes.classic.rules.snake import count_slots

_END_REACH = 3  # Diameters from the frog's center.

Tick = Annotated[float, Field(ge=0.25, le=3600), Numeric]
ClassicColors = Annotated[int, Field(ge=2, le=8), Numeric]


class RampFile(Section):
    every: Annotated[float, Field(ge=0.1, le=86_400), Numeric] = 45
    """Seconds between the four stages."""
    colors: ClassicColors | None = 8
    """The number of colors at the last stage. Null leaves it alone."""
    repeat: Chance | None = 0
    """The chance of a repeated color at the last stage. Null leaves it alone."""
    tick: Tick | None = None
    """Seconds between ticks at the last stage. Null leaves it alone."""


class ClassicFile(OneFrogFile):
    shape = ClassicLevel.shape

    mode: Annotated[Literal["classic"], Keyword]
    """Classic: a snake that steps toward the frog."""
    colors: ClassicColors = 4
    """Colors at the start, out of red, yellow, blue, green, purple, white, orange and cyan."""
    tick: Tick = 2
    """Seconds between the snake's steps."""
    ramp: RampFile = Field(default_factory=RampFile, json_schema_extra={"default": {}})
    """How the game gets harder, in four stages."""
    miss: Annotated[Literal["free", "step"], Keyword] = "free"
    """With "step", a shot that hits nothing moves the snake one step."""
    targets: Targets | None = None
    """Three rising scores, for one, two and three stars. Without them the level has only its record."""

    def build(self, stem: str, findings: list[Finding]) -> ClassicLevel | None:
        if not (tracks := build_tracks(self, findings)):
            return None
        if len(tracks) > 1:
            findings.append(
                Finding(("tracks", 1), "a Classic level has exactly one track; remove the others")
            )
        self._check_track(tracks[0], findings)
        self._check_balls(findings)
        if findings:
            return None
        ramp = Ramp(
            every=self.ramp.every,
            colors=min(self.ramp.colors or self.color_count, len(self.palette or COLORS)),
            repeat=self.repeat if self.ramp.repeat is None else self.ramp.repeat,
            tick=self.ramp.tick or self.tick,
        )
        return ClassicLevel(
            **marble_fields(self, tracks, stem),
            tick=self.tick,
            ramp=ramp,
            miss_steps=self.miss == "step",
            targets=self.targets or (),
        )

    def warnings(self, level: ClassicLevel) -> list[Finding]:
        return marble_warnings(self, level)

    def _check_balls(self, findings: list[Finding]) -> None:
        opening = self.tracks[0].opening or ""
        if "_" in opening:
            findings.append(Finding(("tracks", 0, "opening"), "a Classic snake has no gaps; remove each _"))
        for where, letters in ((("tracks", 0, "opening"), opening), (("shots",), self.shots)):
            if any(sign in letters for sign in "#*("):
                message = "stone, wild and ice are for adventure and versus levels only; use plain colors"
                findings.append(Finding(where, message))
        if self.palette and len(self.palette) < 2:
            findings.append(Finding(("palette",), "a Classic level needs two colors or more; add one"))

    def _check_track(self, track: Track, findings: list[Finding]) -> None:
        given, (x, y) = self.tracks[0], track.point(track.length)
        away, reach = math.dist((x, y), self.frog), _END_REACH * self.ball_size
        if away > reach + ROUNDING:
            end: Where = ("points", len(given.points) - 1) if given.points else ("svg",)
            message = (
                f"the track ends at [{x:.0f}, {y:.0f}], {away:.0f} px from the frog; "
                f"in Classic it must end within {reach:.0f} px, so move its end or the frog"
            )
            findings.append(Finding(("tracks", 0, *end), message))
        slots = count_slots(track, self.frog)
        if slots < 1:
            findings.append(Finding(("tracks", 0), "the track starts on the frog; start it further away"))
        check_opening_fits(self, 0, slots, findings)
