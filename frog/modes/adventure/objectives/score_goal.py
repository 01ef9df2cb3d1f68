"""The usual objective: score enough to stop the balls, then clear those that are left."""

from collections.abc import Sequence
from functools import lru_cache

from frog.core.formatting import format_number
from frog.core.messages import arranged, tr
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective
from frog.rolling.rules.supply import Status


class ScoreGoal(Objective):
    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.goal > 0

    def progress(self, status: Status) -> float:
        return min(1, status.score / self.level.points_needed)

    def caption(self, status: Status) -> str:
        return _out_of(status.score, self.level.points_needed) if self.emitting else tr("Clear them all")

    def briefing(self) -> Sequence[str]:
        return self._brief(tr("Goal {points}", points=format_number(self.level.points_needed)))

    def is_goal_reached(self, status: Status) -> bool:
        return status.score >= self.level.points_needed


@lru_cache(maxsize=1)  # It is asked for in every frame.
def _out_of(score: int, points: int) -> str:
    return arranged("{score} / {points}", score=format_number(score), points=format_number(points))
