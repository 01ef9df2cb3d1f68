"""Finds the fewest shots from a position, by iterative deepening over games that are really played."""

from collections.abc import Generator, Hashable, Iterator
from itertools import islice

from frog.marbles.rules.balls import Color
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.aims import COMFORTABLE
from frog.modes.adventure.solver.bound import Bound
from frog.modes.adventure.solver.greedy import ever_shorter_ways
from frog.modes.adventure.solver.moves import MoveFinder, come_to_rest, copy_of
from frog.modes.adventure.solver.position import Position, Way

# These three count pauses, so that the answer is the same on any machine.
_HEAD_START = 600  # Before the greedy search joins in.
_TURN = 4  # It then has one for each so many.
_WIDENING = 600  # Spent on looking for easier aims.
_CRAMPED = 1.0  # Degrees.
_DEEPEST = 100  # Shots. It recurses for each.

Failures = dict[Hashable, int]  # The most shots with which each position has been found to lose.


class Search:
    """Its generators pause every millisecond or two."""

    def __init__(self, game: AdventureGame) -> None:
        self.way: Way | None = None  # The best so far.
        self.least = 0  # No way takes fewer shots.
        self.is_exhausted = False  # Every move has been tried, and none leads to a win.
        self._game, self._finder = copy_of(game), MoveFinder()

    def run(self, humane: bool = False) -> Iterator[None]:
        """If `humane`, a way that needs a very fine aim gives place to one that takes a shot or two more."""
        yield from come_to_rest(self._game, 1)
        self._start = Position(self._game)
        greedy = ever_shorter_ways(self._start, self._finder)
        for pauses, _ in enumerate(self._deepen()):
            yield
            if pauses > _HEAD_START and pauses % _TURN == 0:
                self.way = next(greedy, None) or self.way
                yield
            if self.way and self.way.shots <= self.least:
                break
        self.is_exhausted = not self.way and self.least > self._start.stock.most_shots()
        yield from islice(self._widen(self.least, COMFORTABLE), _WIDENING)
        for more in (1, 2) if humane else ():
            yield from islice(self._widen(self.least + more, _CRAMPED, _CRAMPED), _WIDENING)

    def _deepen(self) -> Iterator[None]:
        most = min(_DEEPEST, self._start.stock.most_shots())
        failures: Failures = {}
        while self.least <= most:
            if way := (yield from self._round(self.least, 0, failures)):
                self.way = way
                return
            self.least += 1

    def _widen(self, shots: int, enough: float, least: float = 0) -> Iterator[None]:
        while self.way and self.way.room < enough:
            if not (way := (yield from self._round(shots, max(least, self.way.room + 0.01), {}))):
                return
            self.way = way

    def _round(self, shots: int, room: float, failures: Failures) -> Generator[None, None, Way | None]:
        """A way with at most so many shots, whose aims all have so much room."""
        start = self._start
        bound = Bound(start.stock.budget(shots, start.wilds), start.tracks)

        def visit(position: Position, shots: int) -> Generator[None, None, Way | None]:
            if position.is_over:
                return position.way if position.is_won else None
            if failures.get(key := position.key, -1) >= shots:
                return None
            if not (yield from bound.allows(position.stock.budget(shots, position.wilds), position.tracks)):
                return None
            for move in (yield from self._finder.moves(position.game)):
                left = shots - (not move.licks)
                if left < 0 or move.line.room < room:
                    continue
                wilds = position.wilds + (not move.licks and move.loaded is Color.WILD)
                if (yield from bound.allows(move.stock.budget(left, wilds), move.tracks)):
                    after = yield from position.after(move)
                    if way := (yield from visit(after, left)):
                        return way
            failures[key] = shots
            yield
            return None

        yield
        return (yield from visit(start, shots))
