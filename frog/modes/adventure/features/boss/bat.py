"""The bat hears a straight shot coming, and folds its wings against it. A bank shot takes it by surprise."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.marbles.rules.missiles import Missile
from frog.marbles.rules.targets import Target
from frog.modes.adventure.features.boss.boss import Boss
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.level import AdventureLevel

_HANGS = 8, 6, 4.5  # Seconds.


class Bat(Boss):
    kind = "bat"
    own_attacks = "stun", "mud"
    radius = 48
    speeds = 300, 360, 420
    volleys = 1, 1, 1

    def __init__(self, patrol: Patrol, hearts: int, level: AdventureLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        self.place = self.bound_for = patrol.stops[len(patrol.stops) // 2]
        self.x, self.y = self.last_x, self.last_y = patrol.point(self.place)
        self._hangs_for = steps(_HANGS[0])

    @property
    def is_flying(self) -> bool:
        return self.place != self.bound_for

    @property
    def is_folded(self) -> bool:
        """It has to spread its wings to fly or to attack, so it can be beaten on a board with no walls."""
        return not (self.is_flying or self.is_winding_up)

    @property
    def can_attack(self) -> bool:
        return self.is_ready and not self.is_flying

    def is_hurt_by(self, missile: Missile) -> bool:
        return missile.rebounds > 0 or not self.is_folded

    def _act(self, board: Board) -> Sequence[Event]:
        """It roosts at its path's own points."""
        if self.is_flying:
            self._hangs_for = steps(_HANGS[self.phase])
            return self._moved("roost") if self._advance() else ()
        self._hangs_for -= 1
        if self._hangs_for > 0 or self.is_winding_up:
            return ()
        self.bound_for = self._elsewhere(self.patrol.stops)
        return self._moved("take_off") if self.is_flying else ()

    def _far_end(self) -> float:
        return max(self.patrol.stops, key=lambda stop: abs(stop - self.place))

    def _as_target(self) -> Target:
        return super()._as_target()._replace(needs_bank=self.is_folded)
