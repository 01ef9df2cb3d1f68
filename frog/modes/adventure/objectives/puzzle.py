"""A puzzle: no balls come, and there is only the opening to clear. Its stars count shots."""

import math

from frog.core.messages import tr, tr_n
from frog.core.state import COUNT, Kept, Maybe
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective
from frog.modes.adventure.rules.result import Result
from frog.rolling.rules.supply import Status

MOST_STARS = 3


class Puzzle(Objective):
    emitting, is_puzzle = False, True
    # The window sets these two, since they take a search. Neither has any effect on play.
    par_shots: int | None = None  # For three stars. While none is known, any number will do.
    hints = 0

    kept = Kept(hints=COUNT, par_shots=Maybe(COUNT))

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.goal == 0

    @property
    def star_shots(self) -> tuple[int, ...]:
        """The most shots for two stars, and for three."""
        par = self.par_shots
        return () if par is None else (par + max(1, math.ceil(par / 3)), par)

    def stars_for(self, shots: int) -> int:
        """Before hints are paid for."""
        return MOST_STARS - sum(shots > most for most in self.star_shots)

    def stars_after_hints(self, shots: int) -> int:
        return max(1, self.stars_for(shots) - self.hints)

    def stars(self, status: Status, result: Result) -> int:
        return self.stars_after_hints(status.fired)

    def progress(self, status: Status) -> float:
        return 1

    def caption(self, status: Status) -> str:
        return (
            tr_n("{count} shot fired", "{count} shots fired", status.fired)
            if status.fired
            else tr("Clear them all")
        )
