"""The fields of an Adventure level, and the level that they make."""

import math
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from frog.content.levelfile.fields import AtMost, Keyword, Numeric, OneOf, Section
from frog.content.levelfile.findings import Finding
from frog.core.skill import Skill
from frog.marbles.levelfile.build import build_tracks, check_opening_fits, marble_fields
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.levelfile.warnings import hole_warnings, marble_warnings
from frog.marbles.rules.level import MAX_TRACKS
from frog.modes.adventure.features import FEATURES, features_of, layout_of
from frog.modes.adventure.features.powerups.power_up import PowerUp
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.track_file import AdventureTrackFile, Speed
from frog.modes.adventure.warnings import objective_warnings, reach_warnings

_POWER_UPS = [feature for feature in FEATURES if issubclass(feature, PowerUp)]
_POWER_IDS = tuple(power.id for power in sorted(_POWER_UPS, key=lambda power: not power.by_default))
_FEATURE_FIELDS: dict[str, Any] = {
    feature.id: feature.level_field for feature in FEATURES if feature.level_field
}


class SkillSpeedsFile(Section):
    easy: Annotated[float, Field(ge=0.1, le=1), Numeric] = 0.4
    """What Easy multiplies every track's speed by."""
    hard: Annotated[float, Field(ge=1, le=4), Numeric] = 1.4
    """What Hard multiplies every track's speed by."""

    def by_skill(self) -> dict[Skill, float]:
        return {Skill.EASY: self.easy, Skill.NORMAL: 1, Skill.HARD: self.hard}


class AdventureFile(MarbleFile):
    shape = AdventureLevel.shape

    mode: Annotated[Literal["adventure"], Keyword]
    """Adventure: chains that roll toward a hole."""
    tracks: Annotated[list[AdventureTrackFile], Field(min_length=1), AtMost(MAX_TRACKS, "tracks")]  # type: ignore[assignment]
    """The paths that the balls follow: up to four."""
    colors: Annotated[int, Field(ge=1, le=8), Numeric] = 4
    """Colors in play, out of red, yellow, blue, green, purple, white, orange and cyan."""
    difficulty: Annotated[int, Field(ge=1, le=10), Numeric] = 1
    """Shown to the player. A higher one rolls further in at the start, and slows less near the hole."""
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
    powerups: Annotated[list[Annotated[str, OneOf(_POWER_IDS), Keyword]], AtMost(50, "names")] = Field(
        default=[power.id for power in _POWER_UPS if power.by_default]
    )
    """The power-ups that may appear. [] allows none."""

    def build(self, stem: str, findings: list[Finding]) -> AdventureLevel | None:
        if not (tracks := build_tracks(self, findings)):
            return None
        for index, track in enumerate(tracks):
            check_opening_fits(self, index, math.ceil(track.length - 0.5), findings)
        if findings:
            return None
        level = AdventureLevel(
            **marble_fields(self, tracks, stem),
            **self.model_dump(include={"difficulty", "par", "speed", "goal", "shot_limit"}),
            powerups=tuple(power for power in _POWER_IDS if power in self.powerups),
            track_speeds=tuple(track.speed for track in self.tracks),
            skill_speeds=(self.skill_speeds or SkillSpeedsFile()).by_skill(),
            waves=tuple(track.read_waves() for track in self.tracks),
            features={name: getattr(self, name) for name in _FEATURE_FIELDS},
        )
        features, layout = features_of(level), layout_of(level)
        findings += [error for feature in features for error in feature.errors(level, layout)]
        if findings:
            return None
        fixtures = tuple(each for feature in features for each in feature.fixtures(level))
        return replace(level, frog=layout.mount.position, fixtures=fixtures)

    def playing_fields(self) -> dict[str, Any]:
        """The power-ups are a set."""
        fields, usual = super().playing_fields(), AdventureFile.model_fields["powerups"].default
        fields.pop("powerups", None)
        return fields | ({"powerups": sorted({*self.powerups})} if {*self.powerups} != {*usual} else {})

    def warnings(self, level: AdventureLevel) -> list[Finding]:
        layout = layout_of(level)
        of_features = (feature.warnings(level, layout) for feature in features_of(level))
        own = hole_warnings(level), objective_warnings(level), reach_warnings(level, layout)
        return marble_warnings(self, level, *of_features, *own)


FILE_WITH_FEATURES = create_model("AdventureFile", __base__=AdventureFile, **_FEATURE_FIELDS)
