"""The bat hears a straight shot coming, and folds its wings against it. A bank shot takes it by surprise."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.core.state import WHOLE, Capped, Kept
from frog.marbles.rules.missiles import Missile
from frog.marbles.rules.targets import Target
from frog.modes.adventure.features.boss.boss import TIMER, Boss
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.rules.board import Board
from frog.rolling.rules.level import RollingLevel

STARTLE_STEPS = steps(1.5)
_FOLLOW_THROUGH = steps(0.4)
_STRETCH = steps(2.5)
_HANGS = 11, 9, 7  # Seconds.


class Bat(Boss):
    kind = "bat"
    own_attacks = "stun", "mud"
    radius = 54
    speeds = 220, 260, 300

    kept = Kept(hangs_for=WHOLE, startled=Capped(STARTLE_STEPS), spread_for=TIMER.at("_spread_for"))

    def __init__(self, patrol: Patrol, hearts: int, level: RollingLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        self.place = self.bound_for = patrol.stops[len(patrol.stops) // 2]
        self.x, self.y = self.last_x, self.last_y = patrol.point(self.place)
        self.hangs_for = steps(_HANGS[0])  # Until it takes off.
        self.startled = 0  # Steps left.
        self._spread_for = 0  # Steps, after an attack or in a stretch.

    @property
    def is_flying(self) -> bool:
        return self.place != self.bound_for

    @property
    def is_folded(self) -> bool:
        """It spreads its wings to fly, stretch or attack, so it can be beaten on a board with no walls."""
        is_attacking = self.is_winding_up or self._spread_for
        return not (self.is_flying or is_attacking or self.startled or self.recovering)

    @property
    def can_attack(self) -> bool:
        return self.is_ready and not self.is_flying and not self.startled

    def is_hurt_by(self, missile: Missile) -> bool:
        return missile.rebounds > 0 or not self.is_folded

    def end_attack(self, was_thrown: bool) -> None:
        super().end_attack(was_thrown)
        self._spread_for = _FOLLOW_THROUGH

    def take_hit(self) -> bool:
        """A bank shot throws its wings open, for long enough to follow with a straight one."""
        if self.is_folded:
            self.startled = STARTLE_STEPS
        return super().take_hit()

    def _act(self, board: Board) -> Sequence[Event]:
        happened = self._moved("startle") if self.startled == STARTLE_STEPS else []
        was_folded = self.is_folded
        self.startled, self._spread_for = max(0, self.startled - 1), max(0, self._spread_for - 1)
        happened += self._fly_or_hang()
        return happened + self._moved("fold") if self.is_folded and not was_folded else happened

    def _fly_or_hang(self) -> list[Event]:
        """It roosts at its path's own points."""
        if self.is_flying:
            self.hangs_for = steps(_HANGS[self.phase])
            self._advance()
            return []
        self.hangs_for -= 1
        if self.hangs_for > 0 or not self.is_folded:
            return []
        self.hangs_for, self.bound_for = steps(_HANGS[self.phase]), self._elsewhere(self.patrol.stops)
        self._spread_for = 0 if self.is_flying else _STRETCH  # With no other roost, it only stretches.
        return self._moved("take_off")

    def _far_end(self) -> float:
        return max(self.patrol.stops, key=lambda stop: abs(stop - self.place))

    def _as_target(self) -> Target:
        return super()._as_target()._replace(needs_bank=self.is_folded)
