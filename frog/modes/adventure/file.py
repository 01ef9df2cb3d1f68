"""The fields of an Adventure level, and the level that they make."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from frog.content.levelfile.fields import AtMost, Keyword, Numeric, OneOf
from frog.content.levelfile.findings import Finding, warning
from frog.marbles.levelfile.build import build_tracks, check_opening_fits, marble_fields
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.levelfile.warnings import hole_warnings, marble_warnings
from frog.modes.adventure.features import FEATURES
from frog.modes.adventure.features.powerups.power_up import PowerUp
from frog.modes.adventure.rules.level import AdventureLevel

_POWER_IDS = tuple(feature.id for feature in FEATURES if issubclass(feature, PowerUp))
_FEATURE_FIELDS: dict[str, Any] = {
    feature.id: feature.level_field for feature in FEATURES if feature.level_field
}


class AdventureFile(MarbleFile):
    shape = AdventureLevel.shape

    mode: Annotated[Literal["adventure"], Keyword]
    """Adventure: chains that roll toward a hole."""
    colors: Annotated[int, Field(ge=1, le=8), Numeric] = 4
    """Colors in play, out of red, yellow, blue, green, purple, white, orange and cyan."""
    difficulty: Annotated[int, Field(ge=1, le=10), Numeric] = 1
    """Shown to the player. A higher one rolls further in at the start, and slows less near the hole."""
    par: Annotated[float, Field(gt=0, le=3600), Numeric] = 120
    """Seconds to beat, for a star and a bonus."""
    speed: Annotated[float, Field(ge=0, le=30), Numeric] = 1.5
    """Ball diameters a second. At 0 the chain is neither driven nor knocked back, but gaps still close."""
    goal: Annotated[int, Field(ge=0, le=1_000_000_000), Numeric] = 2000
    """Points that fill the bar and stop new balls. 0 makes a puzzle: there is only the opening to clear."""
    shot_limit: Annotated[int, Field(ge=1, le=100_000), Numeric] | None = None
    """Balls that may be fired. When they are spent and the board is not clear, the level is lost."""
    powerups: Annotated[list[Annotated[str, OneOf(_POWER_IDS), Keyword]], AtMost(50, "names")] = Field(
        default=[*_POWER_IDS]
    )
    """The power-ups that may appear. [] allows none."""

    def build(self, stem: str, findings: list[Finding]) -> AdventureLevel | None:
        if not (tracks := build_tracks(self, findings)):
            return None
        for index, track in enumerate(tracks):
            check_opening_fits(self, index, math.ceil(track.length - 0.5), findings)
        if findings:
            return None
        features = {name: getattr(self, name) for name in _FEATURE_FIELDS}
        return AdventureLevel(
            **marble_fields(self, tracks, stem),
            **self.model_dump(include={"colors", "difficulty", "par", "speed", "goal", "shot_limit"}),
            powerups=tuple(power for power in _POWER_IDS if power in self.powerups),
            features=features,
            fixtures=tuple(
                each for feature in FEATURES for each in feature.fixtures(features.get(feature.id))
            ),
        )

    def warnings(self, level: AdventureLevel) -> list[Finding]:
        of_features = (feature.warnings(level) for feature in FEATURES)
        return marble_warnings(self, level, *of_features, hole_warnings(level), _goal_warnings(level))


def _goal_warnings(level: AdventureLevel) -> Iterator[Finding]:
    if not level.goal and not any(any(opening or ()) for opening in level.openings):
        yield warning(("goal",), 'with a goal of 0 there are no balls at all; give a track an "opening"')
    if level.goal and not level.speed:
        yield warning(("speed",), 'at speed 0 new balls barely come; for a puzzle, add "goal": 0')


FILE_WITH_FEATURES = create_model("AdventureFile", __base__=AdventureFile, **_FEATURE_FIELDS)
