"""The alligator swims under water and is up only for a moment, so the gap has to be ready for it."""

from collections.abc import Sequence
from enum import StrEnum, auto

from frog.core.events import Event
from frog.core.game import steps
from frog.core.state import Kept, OneOf
from frog.marbles.rules.targets import Role, Target
from frog.modes.adventure.features.boss.boss import TIMER, Swimmer
from frog.rolling.rules.board import Board

DIVE_STEPS = steps(0.45)
_BUBBLE_SECONDS = 2.2, 1.8, 1.4  # Bubbles give away where it will come up.
_UP_SECONDS = 5, 4, 3.2
_FEINT_CHANCE = 0, 0, 0.35


class Stage(StrEnum):
    UP = auto()
    DIVING = auto()
    SWIMMING = auto()
    LURKING = auto()
    RISING = auto()


class Alligator(Swimmer):
    kind = "alligator"
    own_attacks = ("mud",)
    radius = 60
    reach = 45
    speeds = 220, 260, 320
    rests = 5, 4, 3
    volleys = 1, 1, 1

    stage = Stage.UP
    stage_left = steps(_UP_SECONDS[0])

    kept = Kept(stage=OneOf(Stage), stage_left=TIMER)

    @property
    def depth(self) -> float:
        """From 0 at the surface to 1."""
        part = self.stage_left / DIVE_STEPS
        return {Stage.UP: 0, Stage.DIVING: 1 - part, Stage.RISING: part}.get(self.stage, 1)

    @property
    def breath(self) -> float:
        return self.stage_left / steps(_UP_SECONDS[self.phase]) if self.stage is Stage.UP else 0

    @property
    def is_in_reach(self) -> bool:
        return self.is_ready and self.stage is Stage.UP

    def take_hit(self) -> bool:
        """A hit knocks half of its breath out, so that one gap is not worth a whole heart."""
        self.stage_left = max(0, self.stage_left - steps(_UP_SECONDS[self.phase] / 2))
        return super().take_hit()

    def _act(self, board: Board) -> Sequence[Event]:
        if self.stage is Stage.SWIMMING:
            if self._advance():
                return self._begin(Stage.LURKING, steps(_BUBBLE_SECONDS[self.phase]), "bubble")
            return ()
        self.stage_left -= not self.is_winding_up
        if self.stage_left > 0 and not (self.recovering and self.stage is Stage.UP):
            return ()
        match self.stage:
            case Stage.UP:
                return self._begin(Stage.DIVING, DIVE_STEPS, "dive")
            case Stage.RISING:
                return self._begin(Stage.UP, steps(_UP_SECONDS[self.phase]))
            case Stage.LURKING if self.random.random() >= _FEINT_CHANCE[self.phase]:
                return self._begin(Stage.RISING, DIVE_STEPS, "surface")
        self.bound_for = self._elsewhere(self.patrol.spread(9))
        return self._begin(Stage.SWIMMING, 0)

    def _as_target(self) -> Target:
        """Its bubbles show a player where it is bound for."""
        if self.stage in (Stage.SWIMMING, Stage.LURKING):
            return Target(*self.patrol.point(self.bound_for), self.radius, Role.LURKER)
        return super()._as_target()

    def _begin(self, stage: Stage, length: int, move: str = "") -> Sequence[Event]:
        self.stage, self.stage_left = stage, length
        return self._moved(move) if move else ()
