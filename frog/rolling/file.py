"""The fields that every level with rolling chains has."""

import math
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import ConfigDict, Field, create_model

from frog.content.levelfile.fields import AtMost, Keyword, Numeric, OneOf
from frog.content.levelfile.findings import Finding
from frog.marbles.levelfile.build import build_tracks, check_opening_fits, marble_fields
from frog.marbles.levelfile.model import MarbleFile, TrackFile
from frog.marbles.rules.level import Fixture
from frog.rolling.features import FEATURES
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.feature import Feature, features_of, layout_of
from frog.rolling.rules.level import RollingLevel

_POWER_UPS = [feature for feature in FEATURES if issubclass(feature, PowerUp)]
_POWER_IDS = tuple(power.id for power in sorted(_POWER_UPS, key=lambda power: not power.by_default))
_USUAL_POWERS = [power.id for power in _POWER_UPS if power.by_default]

Speed = Annotated[float, Field(ge=0, le=30), Numeric]


class RollingTrackFile(TrackFile):
    speed: Speed | None = None
    """Ball diameters a second, instead of the level's."""


class RollingFile(MarbleFile):
    mechanics: ClassVar[tuple[type[Feature], ...]]

    tracks: list[RollingTrackFile]  # type: ignore[assignment]
    colors: Annotated[int, Field(ge=1, le=8), Numeric] = 4
    """Colors in play, out of red, yellow, blue, green, purple, white, orange and cyan."""
    difficulty: Annotated[int, Field(ge=1, le=10), Numeric] = 1
    """Shown to the player. A higher one rolls further in at the start, and slows less near the hole."""
    speed: Speed
    powerups: Annotated[list[Annotated[str, OneOf(_POWER_IDS), Keyword]], AtMost(50, "names")] = Field(
        default=_USUAL_POWERS
    )
    """The power-ups that may appear. [] allows none."""

    def playing_fields(self) -> dict[str, Any]:
        """The power-ups are a set."""
        fields, powers = super().playing_fields(), {*self.powerups}
        fields.pop("powerups", None)
        return fields | ({"powerups": sorted(powers)} if powers != {*_USUAL_POWERS} else {})

    def rolling_fields(self, stem: str, findings: list[Finding]) -> dict[str, Any] | None:
        """The arguments that any RollingLevel takes, unless there is something to add to `findings`."""
        if not (tracks := build_tracks(self, findings)):
            return None
        for index, track in enumerate(tracks):
            check_opening_fits(self, index, math.ceil(track.length - 0.5), findings)
        if findings:
            return None
        return {
            **marble_fields(self, tracks, stem),
            **self.model_dump(include={"difficulty", "speed"}),
            "powerups": tuple(power for power in _POWER_IDS if power in self.powerups),
            "track_speeds": tuple(track.speed for track in self.tracks),
            "mechanics": self.mechanics,
            "features": {name: getattr(self, name) for name in _fields_of(self.mechanics)},
        }


FileT = TypeVar("FileT", bound=RollingFile)


def with_features(file: type[FileT]) -> type[FileT]:
    """The same model, with the level field of each of its mechanics."""
    # These fields have descriptions, and pydantic would search long for the source of a class that has none.
    config = ConfigDict(use_attribute_docstrings=False)
    return create_model(file.__name__, __base__=file, __config__=config, **_fields_of(file.mechanics))


def _fields_of(mechanics: Iterable[type[Feature]]) -> dict[str, Any]:
    return {feature.id: feature.level_field for feature in mechanics if feature.level_field}


def mechanic_errors(level: RollingLevel) -> list[Finding]:
    layout = layout_of(level)
    return [error for feature in features_of(level) for error in feature.errors(level, layout)]


def fixtures_of(level: RollingLevel) -> tuple[Fixture, ...]:
    return tuple(each for feature in features_of(level) for each in feature.fixtures(level))
