"""The heron never stands still for long, so the gap has to be where it is going."""

from collections.abc import Sequence

from frog.core.events import Event
from frog.core.game import steps
from frog.modes.adventure.features.boss.boss import RECOVERY_STEPS, Boss
from frog.modes.adventure.rules.board import Board

_FEINT_SECONDS = 2.5, 5


class Heron(Boss):
    kind = "heron"
    own_attacks = ("stun",)
    speeds = 62, 84, 108

    _until_feint = 0

    def _act(self, board: Board) -> Sequence[Event]:
        """Once hurt, it turns about without warning."""
        if self.phase and self.is_ready:
            self._until_feint -= 1
            if self._until_feint <= 0:
                self._until_feint = steps(self.random.uniform(*_FEINT_SECONDS))
                self.bound_for = self.random.choice((0, self.patrol.length))
        took_off = self._moved("take_off") if self.recovering == RECOVERY_STEPS - 1 else []
        return [*took_off, *super()._act(board)]
