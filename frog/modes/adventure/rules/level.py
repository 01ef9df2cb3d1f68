"""A level of Adventure, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass

from frog.core.skill import Skill
from frog.marbles.rules.balls import Marble
from frog.marbles.rules.level import MAX_TRACKS, BoardShape
from frog.rolling.rules.level import RollingLevel

Wave = int | tuple[Marble, ...]  # So many dealt balls, or exactly these, from the rear.

ENDLESS, CHALLENGE = "endless", "challenge"  # The variants.

_BUSY = 5  # Colors, counting each track but the first, and a boss, as one more.
_EASY_GOAL = 0.7  # A slow chain brings fewer balls, so the whole goal would be a slog.
_EASY_PAR = 1.5  # And Normal's par would be out of reach.


@dataclass(frozen=True)
class AdventureLevel(RollingLevel):
    mode = "adventure"
    shape = BoardShape(most_tracks=MAX_TRACKS, ends_at_frog=False)
    par: float
    skill_speeds: Mapping[Skill, float]  # What each skill multiplies the speeds by.
    waves: tuple[tuple[Wave, ...], ...]  # For each track.
    goal: int

    @property
    def rolls(self) -> bool:
        return self.top_speed > 0

    @property
    def has_skills(self) -> bool:
        return self.rolls and not self.shot_limit

    @property
    def variants(self) -> tuple[str, ...]:
        if not self.has_skills:
            return ()
        return (ENDLESS,) if self.features["boss"] else (ENDLESS, CHALLENGE)

    @property
    def colors_dealt(self) -> int:
        """Easy drops one from a busy board, but leaves three."""
        is_busy = self.colors + len(self.track_speeds) - 1 + bool(self.features["boss"]) >= _BUSY
        return self.colors - (self.skill is Skill.EASY and is_busy and self.colors > 3)

    @property
    def points_needed(self) -> int:
        return max(1, round(self.goal * _EASY_GOAL)) if self.skill is Skill.EASY else self.goal

    @property
    def par_seconds(self) -> float:
        return round(self.par * _EASY_PAR) if self.skill is Skill.EASY else self.par

    def speed_of(self, track: int) -> float:
        return super().speed_of(track) * self.skill_speeds[self.skill]
