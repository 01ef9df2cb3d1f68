"""Stones: they match nothing, and break when a ball that touches them pops."""

from collections.abc import Iterator, Sequence

from frog.content.levelfile.findings import Finding, warning
from frog.core.events import Event
from frog.marbles.rules.balls import Color
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.feature import Feature, Pop
from frog.modes.adventure.rules.layout import Layout
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.scoring import Combo


class Stones(Feature):
    id = "stone"

    @classmethod
    def warnings(cls, level: AdventureLevel, layout: Layout) -> Iterator[Finding]:
        if level.goal and not any(level.waves):
            return
        trains = [*filter(None, level.openings), *(wave for waves in level.waves for wave in waves)]
        if trains and all(not isinstance(t, int) and set(t) - {None} == {Color.STONE} for t in trains):
            message = "every ball is a stone, and stones crumble when they are left alone; add some colors"
            yield warning(("tracks",), message)

    def popping(self, board: Board, pop: Pop) -> Sequence[Event]:
        beside = (other for ball in pop.balls for other in board.chains[ball.track].neighbors(ball))
        stones = dict.fromkeys(ball for ball in beside if ball.color is Color.STONE)
        if stones:
            pop.broken[self.id] = list(stones)
        return ()

    def step(self, board: Board) -> Sequence[Event]:
        """When no more balls will come and only stones are left, they crumble."""
        if board.objective.emitting or any(ball.color is not Color.STONE for ball in board):
            return ()
        return board.destroy(list(board), self.id, Combo())
