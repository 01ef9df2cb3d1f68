"""What earns stones, and the queue in which they wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from frog.core.events import Event, Scored
from frog.core.game import steps
from frog.core.geometry import Point
from frog.marbles.rules.events import Popped

WARNING_STEPS = steps(2)
BIG_POP = 5
MOST_FROM_A_POP = 5


class Attack(NamedTuple):
    stones: int
    origin: Point


@dataclass
class Volley:
    stones: int
    steps_left: int = WARNING_STEPS


def attacks_in(events: Sequence[Event]) -> Iterator[Attack]:
    """One stone for each step of a combo, for each ball past the fourth, and for a shot through a gap."""
    for pop, score in pairwise(events):
        if isinstance(pop, Popped) and not pop.by and isinstance(score, Scored):
            is_gap_shot = not pop.combo and any(bonus.id == "gap" for bonus in score.bonuses)
            if stones := pop.combo + max(0, len(pop.balls) - BIG_POP + 1) + is_gap_shot:
                yield Attack(min(stones, MOST_FROM_A_POP), (score.x, score.y))


class StoneQueue:
    def __init__(self) -> None:
        self.volleys: list[Volley] = []  # The next to arrive is first.

    @property
    def stones(self) -> int:
        return sum(volley.stones for volley in self.volleys)

    def add(self, stones: int) -> None:
        self.volleys.append(Volley(stones))

    def cancel(self, most: int) -> int:
        """The nearest go first. Gives how many went."""
        left = most
        for volley in self.volleys:
            taken = min(left, volley.stones)
            volley.stones, left = volley.stones - taken, left - taken
        self.volleys = [volley for volley in self.volleys if volley.stones]
        return most - left

    def step(self) -> int:
        """Gives how many have arrived."""
        if not self.volleys:
            return 0
        for volley in self.volleys:
            volley.steps_left -= 1
        arrived = sum(volley.stones for volley in self.volleys if not volley.steps_left)
        self.volleys = [volley for volley in self.volleys if volley.steps_left]
        return arrived
