"""Stones: they match nothing, and break when a ball that touches them pops."""

from collections.abc import Sequence

from frog.core.events import Event
from frog.marbles.rules.balls import Color
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, Pop
from frog.rolling.rules.scoring import Combo


class Stones(Feature):
    id = "stone"

    def popping(self, board: Board, pop: Pop) -> Sequence[Event]:
        beside = (other for ball in pop.balls for other in board.chains[ball.track].neighbors(ball))
        stones = dict.fromkeys(ball for ball in beside if ball.color is Color.STONE)
        if stones:
            pop.broken[self.id] = list(stones)
        return ()

    def step(self, board: Board) -> Sequence[Event]:
        """When no more balls will come and only stones are left, they crumble."""
        if board.supply.emitting or any(ball.color is not Color.STONE for ball in board):
            return ()
        return board.destroy(list(board), self.id, Combo())
