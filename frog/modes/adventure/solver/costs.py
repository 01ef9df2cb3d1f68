"""What it takes to clear some balls, and whether the frog has that.

A purse is a part of the frog's budget: so many licks, jokers, and balls of each color. The purses are
numbered with a digit for each of those, so adding two is adding their numbers. `Costs` is the set of all
the purses that are enough for something, as a bit for each. `a | b` is then what is enough for either.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

Costs = int
IMPOSSIBLE: Costs = 0
_LICKS, _JOKERS = 0, 1  # The first two digits.
_MOST_PURSES = 4096  # Past this the rarest colors count as jokers, which is quicker and rules out less.


class Budget(NamedTuple):
    """The most that the frog could have to work with."""

    colors: str  # A letter for each ball whose color is known.
    jokers: int  # Balls that may turn out to be of any color.
    total: int  # How many of all those may be used.
    licks: int


class Prices:
    def __init__(self, budget: Budget) -> None:
        self._colors = dict(Counter(budget.colors).most_common())
        while self._colors and math.prod(most + 1 for most in self._digits_of(budget)) > _MOST_PURSES:
            self._colors.popitem()
        self._most = self._digits_of(budget)
        sizes = [most + 1 for most in self._most]
        self._strides = [math.prod(sizes[:digit]) for digit in range(len(sizes))]
        self.both, self.of = cache(self._both), cache(self._of)
        self._within, self._least = cache(self._purses_within), cache(self._least_of)
        self._room_for = cache(self._purses_with_room_for)
        self._can_grow = [
            self._room_for(stride) if most else IMPOSSIBLE
            for most, stride in zip(self._most, self._strides, strict=True)
        ]
        self.free = self._within(self._most, budget.total)

    def affords(self, budget: Budget, costs: Costs) -> bool:
        """For the first budget, or what is left of it."""
        return bool(costs & self._within(tuple(map(min, self._most, self._digits_of(budget))), budget.total))

    def _of(self, balls: int = 0, color: str = "", licks: int = 0) -> Costs:
        """With no color, any balls will do."""
        digits = dict(enumerate(self._colors, start=_JOKERS + 1))
        payers = [_JOKERS, *(digit for digit, letter in digits.items() if color in ("", letter))]
        costs = IMPOSSIBLE
        for payment in combinations_with_replacement(payers, balls):
            counts = Counter([*payment, *[_LICKS] * licks])
            if all(count <= self._most[digit] for digit, count in counts.items()):
                purse = sum(count * self._strides[digit] for digit, count in counts.items())
                costs |= (self.free & self._room_for(purse)) << purse
        return costs & self.free

    def _both(self, one: Costs, other: Costs) -> Costs:
        if len(self._least(other)) < len(self._least(one)):
            one, other = other, one
        costs = IMPOSSIBLE
        for purse, room in self._least(one):
            costs |= (other & room) << purse
        return costs & self.free

    def _least_of(self, costs: Costs) -> list[tuple[int, Costs]]:
        """The purses that have nothing to spare, each with those that it can be added to."""
        least = costs
        for can_grow, stride in zip(self._can_grow, self._strides, strict=True):
            least &= ~((costs & can_grow) << stride)
        purses = []
        while least:
            purses.append(purse := least.bit_length() - 1)
            least ^= 1 << purse
        return [(purse, self._room_for(purse)) for purse in purses]

    def _purses_with_room_for(self, purse: int) -> Costs:
        """The purses that it can be added to with no digit carried."""
        purses = 1
        for most, stride in zip(self._most, self._strides, strict=True):
            room = most - purse // stride % (most + 1)
            purses = sum(purses << count * stride for count in range(room + 1))
        return purses

    def _purses_within(self, digits: Sequence[int], balls: int) -> Costs:
        by_balls = [1] + [IMPOSSIBLE] * balls  # The purses so far that have exactly so many.
        for most, stride in zip(digits[_JOKERS:], self._strides[_JOKERS:], strict=True):
            by_balls = [
                sum(by_balls[total - count] << count * stride for count in range(min(most, total) + 1))
                for total in range(balls + 1)
            ]
        return sum(sum(by_balls) << licks for licks in range(digits[_LICKS] + 1))

    def _digits_of(self, budget: Budget) -> tuple[int, ...]:
        known = [min(most, budget.colors.count(letter)) for letter, most in self._colors.items()]
        jokers = budget.jokers + len(budget.colors) - sum(known)
        return budget.licks, min(jokers, budget.total), *known
