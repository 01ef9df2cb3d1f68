"""An Iron Frog run, and a player's best. They are kept apart from the campaign's run."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from frog.content.packs.pack import Pack
from frog.core.skill import Skill, record_kind
from frog.saves.progress import Run
from frog.saves.storage import Storage

_RUN, _FURTHEST, _KIND = "iron run", "iron furthest", "iron"


def boards_of(pack: Pack) -> list[Path]:
    return [path for world in pack.worlds for path in world.levels[-2:]]


@dataclass
class IronRun(Run):
    """`boards_won` is also its place among the boards."""

    lives: int = 1
    was_slowed: bool = False  # At any time. It then sets no best.

    def earn_lives(self, score: int) -> bool:
        return False


class Best(NamedTuple):
    boards: int
    score: int


class IronProgress:
    def __init__(self, pack: Pack, storage: Storage) -> None:
        self.boards = boards_of(pack)
        self._pack, self._storage = pack, storage

    @property
    def run(self) -> IronRun | None:
        """The one that is under way."""
        run = IronRun.restored(self._storage.get(_RUN))
        return run if run.skill and run.boards_won < len(self.boards) else None

    def best(self, skill: Skill) -> Best:
        boards = min(len(self.boards), self._storage.numbers(_FURTHEST).get(skill, 0))
        return Best(boards, self._storage.record(record_kind(_KIND, skill), self._pack.id))

    def save(self, run: IronRun, last_points: int = 0) -> None:
        """`last_points` are those of a board that was lost. A run that is over is forgotten."""
        is_over = not run.lives or run.boards_won >= len(self.boards)
        self._storage.put(_RUN, None if is_over else run.saved())
        if not run.was_slowed:
            self._storage.offer(record_kind(_KIND, Skill(run.skill)), self._pack.id, run.total + last_points)
            if run.boards_won > self.best(Skill(run.skill)).boards:
                self._storage.tally(_FURTHEST, {}, {run.skill: run.boards_won})

    def give_up(self) -> None:
        self._storage.put(_RUN, None)
