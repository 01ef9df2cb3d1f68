"""What a level is played for: what fills the bar, how long new balls come, and what wins."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from frog.core.formatting import format_clock
from frog.core.messages import tr
from frog.core.skill import SKILL_NAMES, Skill
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.result import Result
from frog.rolling.rules.supply import Status, Supply


class Objective(Supply, ABC):
    is_puzzle = False
    can_be_won = True  # One that can't has no par and costs no life, and its record counts from any score.

    def __init__(self, level: AdventureLevel) -> None:
        self.level = level

    @classmethod
    @abstractmethod
    def applies_to(cls, level: AdventureLevel) -> bool: ...

    @abstractmethod
    def progress(self, status: Status) -> float:
        """How full the bar is, from 0 to 1."""

    @abstractmethod
    def caption(self, status: Status) -> str:
        """What is written over the bar."""

    def briefing(self) -> Sequence[str]:
        """The facts shown under the level's name as it opens. With none, the name is not shown either."""
        return ()

    def hint(self) -> str:
        """Shown as the level opens, when the level's own hint is not."""
        return ""

    def is_goal_reached(self, status: Status) -> bool:
        """Asked whenever points are scored while balls are coming. It stops them."""
        return False

    def is_won(self, status: Status) -> bool:
        return not self.emitting and not any(chain.segments for chain in status.chains)

    def is_time_up(self, status: Status) -> bool:
        return False

    def multiplier(self, status: Status) -> int:
        """Of every point that is scored now."""
        return 1

    def stars(self, status: Status, result: Result) -> int:
        return result.stars

    def _brief(self, task: str) -> Sequence[str]:
        level = self.level
        how_hard = (
            tr("Difficulty {difficulty}", difficulty=level.difficulty)
            if level.skill is Skill.NORMAL
            else SKILL_NAMES[level.skill]
        )
        return how_hard, task, tr("Par {time}", time=format_clock(level.par_seconds))
