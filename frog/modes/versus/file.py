"""The fields of a Versus level, and the level that they make."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from frog.content.levelfile.fields import Keyword, Numeric, Spot
from frog.content.levelfile.findings import Finding, Where
from frog.core.geometry import Point
from frog.marbles.levelfile.model import LARGEST_BALL, SMALLEST_BALL
from frog.marbles.levelfile.warnings import hole_warnings, marble_warnings
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes.versus.features import FEATURES
from frog.modes.versus.rules.level import OWNED, VersusLevel
from frog.modes.versus.warnings import fairness_warnings
from frog.rolling.file import RollingFile, RollingTrackFile, fixtures_of, mechanic_errors, with_features
from frog.rolling.warnings import mechanic_warnings

_SLOWEST = 0.1


def _two(what: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list) or not all(isinstance(each, list | dict) for each in value):
            raise ValueError(f"must be a list of two {what}")
        if len(value) != 2:
            raise ValueError(f"has {len(value)}, and must have two {what}")
        return value

    return BeforeValidator(check)


class VersusFile(RollingFile):
    shape = VersusLevel.shape
    mechanics = FEATURES

    mode: Annotated[Literal["versus"], Keyword]
    """Versus: two frogs, each with a chain of its own."""
    frogs: Annotated[tuple[Spot, Spot], _two("places, one for each player, as in [[320, 420], [960, 420]]")]
    """The two frogs' centers [x, y], in the order of their tracks."""
    tracks: Annotated[
        list[RollingTrackFile],
        Field(min_length=2, max_length=2),
        _two("tracks, one for each frog and in their order"),
    ]
    """The paths that the balls follow: one for each frog."""
    ball_size: Annotated[float, Field(ge=SMALLEST_BALL, le=LARGEST_BALL), Numeric] = 36
    """A ball's diameter in pixels."""
    speed: Annotated[float, Field(ge=_SLOWEST, le=30), Numeric] = 0.4
    """Ball diameters a second at the start. It rises every 20 seconds."""

    @property
    def frog_places(self) -> dict[Where, Point]:
        return {("frogs", player): place for player, place in enumerate(self.frogs)}

    def build(self, stem: str, findings: list[Finding]) -> VersusLevel | None:
        if math.dist(*self.frogs) < 2 * FROG_RADIUS:
            message = f"the frogs overlap; keep them {2 * FROG_RADIUS:g} px apart"
            findings.append(Finding(("frogs", 1), message, spot=self.frogs[1]))
        for index, track in enumerate(self.tracks):
            if track.speed is not None and track.speed < _SLOWEST:
                message = f"this chain would never reach its hole; give it a speed of {_SLOWEST} or more"
                findings.append(Finding(("tracks", index, "speed"), message))
        if not (fields := self.rolling_fields(stem, findings)):
            return None
        level = VersusLevel(**fields, starts=self.frogs)
        findings += _of_both(level, map(mechanic_errors, level.sides))
        return None if findings else replace(level, fixtures=fixtures_of(level))

    def warnings(self, level: VersusLevel) -> list[Finding]:
        by_side = (mechanic_warnings(side, [player]) for player, side in enumerate(level.sides))
        of_mechanics = _of_both(level, ([each for kind in kinds for each in kind] for kinds in by_side))
        return marble_warnings(
            self, level, iter(of_mechanics), hole_warnings(level), *fairness_warnings(self, level)
        )


def _of_both(level: VersusLevel, by_side: Iterable[Iterable[Finding]]) -> list[Finding]:
    """Each once, and at its place in the whole file: a side counts only its own pads and coins."""

    def placed(player: int, finding: Finding) -> Finding:
        match finding.where:
            case (str(name), int(index), *rest) if name in OWNED:
                return replace(finding, where=(name, level.owned_by(player, name)[index], *rest))
        return finding

    found = (placed(player, each) for player, findings in enumerate(by_side) for each in findings)
    return list(dict.fromkeys(found))


FILE_WITH_FEATURES = with_features(VersusFile)
