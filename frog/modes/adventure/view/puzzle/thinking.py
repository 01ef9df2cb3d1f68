"""Searches that run a few milliseconds in each frame. On a thread, every call to GL would wait for them."""

import time
from typing import ClassVar

from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.search import Search
from frog.modes.adventure.solver.stock import Stock

_PATIENCE, _PATIENCE_WITH_A_WAY = 12, 4  # Seconds of work, after which it makes do with what it has.


class Thought:
    """The search for a way that a player could follow, from where a game stands now."""

    _last_opening: ClassVar["Thought | None"] = None

    def __init__(self, game: AdventureGame) -> None:
        self.search: Search | None = Search(game)
        self.way, self.is_exhausted = self.search.way, False
        self._level, self._stock = game.level, Stock.of(game)
        self._steps, self._spent = self.search.run(humane=True), 0.0
        self._allowance = 0.0  # Below 0 after a slow step, which later frames make up for.

    @classmethod
    def about_opening(cls, game: AdventureGame) -> "Thought":
        """A restart goes on with the same one, unless it has dealt other balls."""
        last = cls._last_opening
        if not (last and last._level is game.level and last._stock.is_all_fixed):
            cls._last_opening = last = cls(game)
        return last

    @property
    def is_done(self) -> bool:
        return self.search is None

    @property
    def par(self) -> int | None:
        """A player can't know what will be dealt, or time a shot to the step, and so gets twice the shots."""
        if not self.way:
            return None
        is_sure = self._stock.is_fixed_for(self.way.shots) and not self._level.rolls
        return self.way.shots * (1 if is_sure else 2)

    def work(self, seconds: float) -> None:
        self._allowance += seconds
        if not (search := self.search) or self._allowance <= 0:
            return
        began = time.perf_counter()
        for _ in self._steps:
            if (worked := time.perf_counter() - began) > self._allowance:
                self._spent += worked
                self._allowance -= worked
                if self._spent < (_PATIENCE_WITH_A_WAY if search.way else _PATIENCE):
                    return
                break
        self.way, self.is_exhausted = search.way, search.is_exhausted
        self.search, self._steps = None, iter(())
