"""The fields of an Adventure level, and the level that they make."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Keyword, Numeric, Section
from frog.content.levelfile.findings import Finding
from frog.core.skill import Skill
from frog.marbles.levelfile.model import OneFrogFile
from frog.marbles.levelfile.warnings import hole_warnings, marble_warnings
from frog.marbles.rules.level import MAX_TRACKS
from frog.modes.adventure.features import FEATURES
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.track_file import AdventureTrackFile
from frog.modes.adventure.warnings import ball_warnings, objective_warnings
from frog.rolling.file import RollingFile, Speed, fixtures_of, mechanic_errors, with_features
from frog.rolling.rules.feature import layout_of
from frog.rolling.warnings import mechanic_warnings


class SkillSpeedsFile(Section):
    easy: Annotated[float, Field(ge=0.1, le=1), Numeric] = 0.4
    """What Easy multiplies every track's speed by."""
    hard: Annotated[float, Field(ge=1, le=4), Numeric] = 1.4
    """What Hard multiplies every track's speed by."""

    def by_skill(self) -> dict[Skill, float]:
        return {Skill.EASY: self.easy, Skill.NORMAL: 1, Skill.HARD: self.hard}


class AdventureFile(RollingFile, OneFrogFile):
    shape = AdventureLevel.shape
    mechanics = FEATURES
    listed_after = RollingFile.listed_after | {"par": "goal", "powerups": "shot_limit"}

    mode: Annotated[Literal["adventure"], Keyword]
    """Adventure: chains that roll toward a hole."""
    tracks: Annotated[list[AdventureTrackFile], Field(min_length=1), AtMost(MAX_TRACKS, "tracks")]  # type: ignore[assignment]
    """The paths that the balls follow: up to four."""
    par: Annotated[float, Field(gt=0, le=3600), Numeric] = 120
    """Seconds to beat, for a star and a bonus."""
    speed: Speed = 1.5
    """Ball diameters a second. At 0 the chain is neither driven nor knocked back, but gaps still close."""
    skill_speeds: SkillSpeedsFile | None = None
    """How much slower Easy is, and how much faster Hard, such as {"easy": 0.6, "hard": 1.4}."""
    goal: Annotated[int, Field(ge=0, le=1_000_000_000), Numeric] = 2000
    """Points that fill the bar and stop new balls. 0 makes a puzzle: there is only the opening to clear."""
    shot_limit: Annotated[int, Field(ge=1, le=100_000), Numeric] | None = None
    """Balls that may be fired. When they are spent and the board is not clear, the level is lost."""

    def build(self, stem: str, findings: list[Finding]) -> AdventureLevel | None:
        if not (fields := self.rolling_fields(stem, findings)):
            return None
        level = AdventureLevel(
            **fields,
            **self.model_dump(include={"par", "goal", "shot_limit"}),
            skill_speeds=(self.skill_speeds or SkillSpeedsFile()).by_skill(),
            waves=tuple(track.read_waves() for track in self.tracks),
        )
        findings += mechanic_errors(level)
        if findings:
            return None
        return replace(level, frog=layout_of(level).mount.position, fixtures=fixtures_of(level))

    def warnings(self, level: AdventureLevel) -> list[Finding]:
        of_mechanics = mechanic_warnings(level, range(len(self.tracks)))
        own = hole_warnings(level), objective_warnings(level), ball_warnings(level)
        return marble_warnings(self, level, *of_mechanics, *own)


FILE_WITH_FEATURES = with_features(AdventureFile)
