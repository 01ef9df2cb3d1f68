"""The usual objective: score enough to stop the balls, then clear those that are left."""

from collections.abc import Sequence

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
        if self.emitting:
            return arranged(
                "{score} / {points}",
                score=format_number(status.score),
                points=format_number(self.level.points_needed),
            )
        return tr("Clear them all")

    def briefing(self) -> Sequence[str]:
        return self._brief(tr("Goal {points}", points=format_number(self.level.points_needed)))

    def is_goal_reached(self, status: Status) -> bool:
        return status.score >= self.level.points_needed
