"""A run through the levels: its lives and its total."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Self

from frog.core.skill import Skill

CAMPAIGN_RUN = "campaign"  # The entry that holds it.
OPENED = "opened"  # The entry that names the levels that are open whatever their stars say.
LIVES = 3
POINTS_PER_LIFE = 20_000


@dataclass
class Run:
    level: str = ""  # The id of the level to play next.
    lives: int = LIVES
    total: int = 0  # Of the levels won. A lost or restarted attempt adds nothing.
    lives_earned: int = 0  # So that passing the same score again after a restart earns no second life.
    # The run's statistics, which count lost attempts too.
    boards_won: int = 0
    lives_lost: int = 0
    seconds: int = 0
    shots: int = 0
    balls_popped: int = 0
    best_combo: int = 0
    coins: int = 0
    skill: str = ""  # Until one is chosen.

    @classmethod
    def restored(cls, saved: object) -> Self:
        """From the result of `saved()`. A missing or invalid field gets its default."""
        run = cls()
        for name in (field.name for field in fields(cls)):
            value = saved.get(name) if isinstance(saved, dict) else None
            if type(value) is type(getattr(run, name)) and not (isinstance(value, int) and value < 0):
                setattr(run, name, value)
        run.skill = run.skill if run.skill in list(Skill) else ""
        return run if run.lives else run.afresh()

    def afresh(self) -> Self:
        """At the same level and skill, with fresh lives and no total."""
        return type(self)(self.level, skill=self.skill)

    def saved(self) -> dict[str, object]:
        return asdict(self)

    def reach(self, levels: Sequence[str]) -> tuple[int, int]:
        """Greater for the further of two runs. Going back to replay a board doesn't shorten a run."""
        place = levels.index(self.level) if self.level in levels else 0
        return (max(place, self.boards_won), self.total) if self.lives else (place, 0)

    def earn_lives(self, score: int) -> bool:
        """Whether the attempt's score so far has earned another."""
        earned = max(0, (self.total + score) // POINTS_PER_LIFE - self.lives_earned)
        self.lives += earned
        self.lives_earned += earned
        return earned > 0

    def win(self, score: int, seconds: float, following: str) -> None:
        self.boards_won += 1
        self.seconds += int(seconds)
        self.earn_lives(score)
        self.total += score
        self.level = following

    def lose(self, seconds: float, costs_a_life: bool = True) -> None:
        self.lives_lost += 1
        self.seconds += int(seconds)
        self.lives -= costs_a_life
