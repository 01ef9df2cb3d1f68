"""A game at rest in the search, and a way from one to a win."""

import math
from collections.abc import Generator, Hashable
from typing import NamedTuple

from frog.core.events import Outcome
from frog.marbles.rules.balls import Color
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.bound import line_of
from frog.modes.adventure.solver.moves import Move, Script, copy_of, play
from frog.modes.adventure.solver.stock import Stock


class Way(NamedTuple):
    moves: tuple[Move, ...] = ()
    script: Script = ()

    @property
    def shots(self) -> int:
        return sum(not move.licks for move in self.moves)

    @property
    def room(self) -> float:
        """Of its narrowest aim."""
        return min((move.line.room for move in self.moves), default=math.inf)


class Position:
    def __init__(self, game: AdventureGame, way: Way | None = None) -> None:
        self.game, self.way = game, way or Way()  # From where the search began.
        self.stock = Stock.of(game)
        self.tracks = tuple(line_of(chain)[0] for chain in game.chains)
        self.wilds = "".join(self.tracks).count(Color.WILD.letter)
        self.is_won = game.outcome is Outcome.WON
        self.is_over = bool(game.outcome or game.doomed)

    @property
    def key(self) -> Hashable:
        """The same for two that differ only by a swap or a hop."""
        game, stock = self.game, self.stock
        places = tuple(round(ball.distance, 2) for ball in game.board)
        luck = 0 if stock.is_all_fixed else hash(game.features[0].random.getstate())
        hand = *min(stock, stock.swapped()), *sorted(game.hand.colors)
        return self.tracks, places, hand, luck

    def after(self, move: Move) -> Generator[None, None, "Position"]:
        game = copy_of(self.game)
        yield
        script = yield from play(game, move)
        return Position(game, Way((*self.way.moves, move), self.way.script + script))
