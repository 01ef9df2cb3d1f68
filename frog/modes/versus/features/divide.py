"""The line between the two sides, where a shot falls into the water."""

from collections.abc import Sequence

from frog.core.events import Event
from frog.core.geometry import between
from frog.marbles.rules.events import Missed
from frog.marbles.rules.missiles import Shot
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
        start, end = map(self.level.past_the_middle, (sweep.start, sweep.end))
        if self.level.player:
            start, end = -start, -end
        if end <= 0:
            return ()
        sweep.stop(at := between(sweep.start, sweep.end, start / (start - end)) if start < 0 else sweep.start)
        if not isinstance(sweep.missile, Shot):
            return ()
        board.streak = 0
        return [Missed(*at)]
