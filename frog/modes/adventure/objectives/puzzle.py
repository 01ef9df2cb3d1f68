"""A puzzle: no balls come, and there is only the opening to clear."""

from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective, Status


class Puzzle(Objective):
    emitting = False

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.goal == 0

    def progress(self, status: Status) -> float:
        return 1

    def caption(self, status: Status) -> str:
        return "Clear them all"
