"""What it takes to clear some balls, and whether the frog has that."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import add, le

Cost = tuple[
    int, ...
]  # Licks, balls of any color, balls of colors that aren't in hand, then of each that is.
Costs = frozenset[Cost]  # Any one of them will do. With none, it can't be done.
IMPOSSIBLE: Costs = frozenset()
_LICKS, _ANY, _OTHER = range(3)


@dataclass(frozen=True)
class Supply:
    """The most that the frog could have to work with."""

    colors: str  # A letter for each ball whose color is known.
    jokers: int  # Balls that may turn out to be of any color.
    total: int  # How many of all those may be used.
    licks: int


class Prices:
    """Sums of costs. Those that are beyond a supply are dropped as they arise, which keeps the sets small."""

    def __init__(self, supply: Supply) -> None:
        self._letters = sorted(set(supply.colors))
        self._limits = self._limits_of(supply)
        self.both, self.either = cache(self._both), cache(self._either)
        self.of = cache(self._of)
        self.free = self.of()

    def affords(self, supply: Supply, costs: Costs) -> bool:
        """For the first supply, or what is left of it."""
        limits = self._limits_of(supply)
        return any(_is_within(cost, *limits) for cost in costs)

    def _of(self, balls: int = 0, color: str = "", licks: int = 0) -> Costs:
        cost = [licks, 0, 0, *(0 for _ in self._letters)]
        cost[self._place(color) if color else _ANY] = balls
        return self._cheapest([tuple(cost)])

    def _both(self, one: Costs, other: Costs) -> Costs:
        return self._cheapest({tuple(map(add, first, second)) for first in one for second in other})

    def _either(self, one: Costs, other: Costs) -> Costs:
        return self._cheapest(one | other)

    def _cheapest(self, costs: Iterable[Cost]) -> Costs:
        kept: list[Cost] = []
        for cost in sorted(costs):
            if _is_within(cost, *self._limits) and not any(all(map(le, other, cost)) for other in kept):
                kept.append(cost)
        return frozenset(kept)

    def _place(self, color: str) -> int:
        return _OTHER + 1 + self._letters.index(color) if color in self._letters else _OTHER

    def _limits_of(self, supply: Supply) -> tuple[Supply, list[int]]:
        counts = Counter(map(self._place, supply.colors))
        return supply, [counts[place] for place in range(_OTHER, _OTHER + 1 + len(self._letters))]


def _is_within(cost: Cost, supply: Supply, in_hand: list[int]) -> bool:
    if cost[_LICKS] > supply.licks or sum(cost[_ANY:]) > supply.total:
        return False
    return (
        sum(max(0, need - have) for need, have in zip(cost[_OTHER:], in_hand, strict=True)) <= supply.jokers
    )
