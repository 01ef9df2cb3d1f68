"""The frog's balls and licks, as the search plans with them."""

from typing import NamedTuple, Self

from frog.marbles.rules.balls import Color
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.costs import Budget
from frog.rolling.features.tongue import POPS_FOR_A_LICK, Tongue

_DEALT, _WILD = "?", Color.WILD.letter
_ENDLESS = 10**6


class Stock(NamedTuple):
    balls: str  # The two that are held, then the level's own that follow. `?` is one dealt at random.
    left: int
    licks: int
    pops: int | None  # Toward the next lick, on a level with the tongue.

    @classmethod
    def of(cls, game: AdventureGame) -> Self:
        hand = game.hand
        balls = "".join(color.letter if color else _DEALT for color in hand.foreseen)
        pops = game.feature(Tongue).pops if Tongue.applies_to(game.level) else None
        return cls(balls, _ENDLESS if hand.left is None else hand.left, game.licks, pops)

    @property
    def has_limit(self) -> bool:
        return self.left < _ENDLESS / 2

    @property
    def is_all_fixed(self) -> bool:
        return self.has_limit and self.is_fixed_for(self.left)

    def is_fixed_for(self, shots: int) -> bool:
        """Whether none of the next so many balls is left to chance."""
        return _DEALT not in self._next(shots)

    def swapped(self) -> Self:
        return self._replace(balls=self.balls[1:2] + self.balls[:1] + self.balls[2:])

    def after_shot(self) -> Self:
        """As if it popped."""
        pops = None if self.pops is None else self.pops + 1
        return self._replace(balls=self.balls[1:], left=self.left - 1, pops=pops)

    def after_lick(self, letter: str) -> Self:
        return self._replace(balls=letter + self.balls[1:], left=max(1, self.left), licks=self.licks - 1)

    def most_shots(self) -> int:
        """A lick loads a ball, even when all are spent."""
        shots = self.left
        while shots < (more := self.left + self._licks_in(shots)):
            shots = more
        return shots

    def budget(self, shots: int, wilds: int) -> Budget:
        """For so many shots, at a board with so many wild balls."""
        balls, licks = self._next(shots + 1), self._licks_in(shots)
        licked = self._licks_in(shots - 1) if shots else 0  # Balls that are loaded in time to be fired.
        shots = min(shots, self.left + licks)
        # A wild shot counts for the run on each of its sides, and so does a wild ball that it lands beside.
        wild_shots = min(shots, balls.count(_WILD) + min(licked, wilds))
        extra = wild_shots + min(wild_shots, wilds)
        jokers = balls.count(_DEALT) + balls.count(_WILD) + licked + extra
        return Budget("".join(filter(str.isalpha, balls)), jokers, shots + extra, licks)

    def _next(self, count: int) -> str:
        count = min(count, self.left)
        return self.balls[:count].ljust(count, _DEALT)

    def _licks_in(self, shots: int) -> int:
        return 0 if self.pops is None else self.licks + (self.pops + shots) // POPS_FOR_A_LICK
