"""Finds the fewest shots from a position, by iterative deepening over games that are really played."""

import math
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from typing import NamedTuple

from frog.core.events import Outcome
from frog.marbles.rules.balls import Color
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.aims import COMFORTABLE
from frog.modes.adventure.solver.bound import Bound, line_of
from frog.modes.adventure.solver.moves import Move, MoveFinder, Script, come_to_rest, copy_of, play
from frog.modes.adventure.solver.stock import Stock

_MOST_KEPT = 4000  # Games that are kept for the next round, so as not to play their moves again.
_WIDENING = 1500  # Pauses spent on looking for easier aims.
_CRAMPED = 1.0  # Degrees.


class Way(NamedTuple):
    """From some position to a win."""

    moves: tuple[Move, ...]
    script: Script

    @property
    def shots(self) -> int:
        return sum(not move.licks for move in self.moves)

    @property
    def room(self) -> float:
        return min((move.line.room for move in self.moves), default=math.inf)


@dataclass(eq=False)
class _Position:
    game: AdventureGame
    script: Script  # From the position before.
    moves: list[Move] | None = None
    after: dict[int, "_Position"] = field(default_factory=dict)  # By the move's index.

    def __post_init__(self) -> None:
        self.stock = Stock.of(self.game)
        self.tracks = tuple(line_of(chain)[0] for chain in self.game.chains)

    @property
    def key(self) -> Hashable:
        """The same for two that differ only by a swap or a hop."""
        game, stock = self.game, self.stock
        places = tuple(round(ball.distance, 2) for ball in game.board)
        luck = 0 if stock.is_all_fixed else hash(game.features[0].random.getstate())
        hand = min(stock, stock.swapped()), frozenset(game.hand.colors)
        return self.tracks, places, hand, luck


class Search:
    """Its generators pause every millisecond or two."""

    def __init__(self, game: AdventureGame) -> None:
        self.way: Way | None = None  # The best so far.
        self.is_exhausted = False  # Every move has been tried, and none leads to a win.
        self._game, self._finder = copy_of(game), MoveFinder()
        self._kept = 0

    def run(self, humane: bool = False) -> Iterator[None]:
        """If `humane`, a way that needs a very fine aim gives place to one that takes a shot or two more."""
        yield from come_to_rest(self._game, 1)
        self._start = start = _Position(self._game, [])
        most = start.stock.most_shots()
        failed: dict[Hashable, int] = {}
        for shots in range(most + 1) if start.stock.has_limit else count():
            if way := (yield from self._round(shots, 0, failed)):
                self.way = way
                break
        else:
            self.is_exhausted = True
            return
        yield from islice(self._widen(shots, COMFORTABLE), _WIDENING)
        for more in (1, 2) if humane else ():
            yield from islice(self._widen(shots + more, _CRAMPED, _CRAMPED), _WIDENING)

    def _widen(self, shots: int, enough: float, least: float = 0) -> Iterator[None]:
        while self.way and self.way.room < enough:
            if not (way := (yield from self._round(shots, max(least, self.way.room + 0.01), {}))):
                return
            self.way = way

    def _round(
        self, shots: int, room: float, failed: dict[Hashable, int]
    ) -> Generator[None, None, Way | None]:
        """A way with at most so many shots, whose aims all have so much room."""
        start = self._start
        bound = Bound(start.stock.supply(shots, _wilds(start.tracks)), start.tracks)

        def allows(
            stock: Stock, tracks: tuple[str, ...], shots: int, wilds: int
        ) -> Generator[None, None, bool]:
            return bound.allows(stock.supply(shots, wilds), tracks)

        def visit(position: _Position, shots: int) -> Generator[None, None, Way | None]:
            if position.game.outcome or position.game.doomed:
                return Way((), []) if position.game.outcome is Outcome.WON else None
            key, wilds = position.key, _wilds(position.tracks)
            if failed.get(key, -1) >= shots or not (
                yield from allows(position.stock, position.tracks, shots, wilds)
            ):
                return None
            if position.moves is None:
                position.moves = yield from self._finder.moves(position.game)
            for index, move in enumerate(position.moves):
                left = shots - (not move.licks)
                if left < 0 or move.line.room < room:
                    continue
                more_wilds = not move.licks and move.loaded is Color.WILD
                if (yield from allows(move.stock, move.tracks, left, wilds + more_wilds)):
                    after = yield from self._after(position, index, move)
                    if way := (yield from visit(after, left)):
                        return Way((move, *way.moves), after.script + way.script)
            failed[key] = shots
            yield
            return None

        yield
        return (yield from visit(start, shots))

    def _after(self, position: _Position, index: int, move: Move) -> Generator[None, None, _Position]:
        if index in position.after:
            return position.after[index]
        game = copy_of(position.game)
        yield
        after = _Position(game, (yield from play(game, move)))
        if self._kept < _MOST_KEPT:
            self._kept += 1
            position.after[index] = after
        return after


def _wilds(tracks: tuple[str, ...]) -> int:
    return "".join(tracks).count(Color.WILD.letter)
