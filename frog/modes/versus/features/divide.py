"""The line between the two sides, where a shot falls into the water."""

import math
from collections.abc import Sequence

from frog.core.events import Event
from frog.core.geometry import Point, between
from frog.marbles.rules.events import Missed
from frog.marbles.rules.missiles import Leg, Shot
from frog.modes.versus.rules.level import VersusLevel
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, Sweep
from frog.rolling.rules.level import RollingLevel


class Divide(Feature):
    id = "divide"
    is_shared = True
    level: VersusLevel

    @classmethod
    def applies_to(cls, level: RollingLevel) -> bool:
        return isinstance(level, VersusLevel) and level.is_divided

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        if not (at := self._crossing(sweep.start, sweep.end)):
            return ()
        sweep.stop(at)
        if not isinstance(sweep.missile, Shot):
            return ()
        board.streak = 0
        return [Missed(*at)]

    def cut_short(self, legs: Sequence[Leg]) -> Sequence[Leg]:
        for index, leg in enumerate(legs):
            if at := self._crossing(*leg.line):
                return [*legs[:index], leg._replace(end=leg.start + math.dist(leg.origin, at))]
        return legs

    def _crossing(self, start: Point, end: Point) -> Point | None:
        """Where a move leaves the player's own side."""
        before, after = map(self.level.past_the_middle, (start, end))
        if self.level.player:
            before, after = -before, -after
        if after <= 0:
            return None
        return between(start, end, before / (before - after)) if before < 0 else start
