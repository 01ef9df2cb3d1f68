"""The heron stalks to and fro and shies from every hit, so the gap has to be where it is going."""

from collections.abc import Sequence

from frog.core.events import Event
from frog.core.game import steps
from frog.core.state import Kept
from frog.modes.adventure.features.boss.boss import RECOVERY_STEPS, TIMER, Boss
from frog.rolling.rules.board import Board

_STALK_SECONDS = 2.2, 3.4
_PEER_SECONDS = 2.6, 2.3, 2
_TURN_CHANCE = 0, 0.25, 0.4
_SHY_STEPS, _SHY_SPEED = steps(0.7), 260
_CORNERED = 180  # Pixels from the end of its path, where it shies back the other way.


class Heron(Boss):
    kind = "heron"
    own_attacks = ("stun",)
    reach = 150
    speeds = 50, 60, 72
    rests = 9, 8.5, 9

    peering = 0  # Steps for which it will stand still.
    _shying = 0
    _stalking = steps(_STALK_SECONDS[1])

    kept = Kept(peering=TIMER, shying=TIMER.at("_shying"), stalking=TIMER.at("_stalking"))

    @property
    def speed(self) -> float:
        if self._shying or self.recovering:
            return _SHY_SPEED
        return 0 if self.peering else super().speed

    def take_hit(self) -> bool:
        self._shying, self.peering = _SHY_STEPS, 0
        if abs(self.bound_for - self.place) < _CORNERED:
            self.bound_for = self._far_end()
        return super().take_hit()

    def _act(self, board: Board) -> Sequence[Event]:
        """It stops now and then to peer at the frog. Once hurt, it may go on the other way."""
        self._shying = max(0, self._shying - 1)
        if self.peering:
            self.peering -= 1
            if not self.peering and self.random.random() < _TURN_CHANCE[self.phase]:
                self.bound_for = self.patrol.length - self.bound_for
        elif not (self._shying or self.recovering):
            self._stalking -= 1
            if not self._stalking:
                self._stalking = steps(self.random.uniform(*_STALK_SECONDS))
                self.peering = steps(_PEER_SECONDS[self.phase])
        took_off = self._moved("take_off") if self.recovering == RECOVERY_STEPS - 1 else []
        return [*took_off, *super()._act(board)]
