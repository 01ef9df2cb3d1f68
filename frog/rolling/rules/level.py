"""What every level with rolling chains has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from frog.marbles.rules.level import MarbleLevel

if TYPE_CHECKING:
    from frog.rolling.rules.feature import Feature


@dataclass(frozen=True)
class RollingLevel(MarbleLevel):
    difficulty: int
    speed: float
    track_speeds: tuple[float | None, ...]  # None leaves a track at `speed`.
    powerups: tuple[str, ...]
    mechanics: tuple[type["Feature"], ...] = field(repr=False)  # All that its mode has, used here or not.
    features: Mapping[str, Any]  # The value of each one's level field, by its id.
    shot_limit: int | None = field(default=None, kw_only=True)

    @property
    def sides(self) -> Sequence["RollingLevel"]:
        """The level as each player meets it."""
        return (self,)

    @property
    def colors_dealt(self) -> int:
        return self.colors

    @property
    def top_speed(self) -> float:
        """Of its fastest track."""
        return max(map(self.speed_of, range(len(self.track_speeds))))

    def speed_of(self, track: int) -> float:
        own = self.track_speeds[track]
        return self.speed if own is None else own
