"""Endless play: the balls never stop, and they speed up until the board is lost."""

from collections.abc import Sequence

from frog.core.events import Event, Hardened
from frog.core.game import steps
from frog.core.messages import tr
from frog.core.state import require
from frog.modes.adventure.rules.level import ENDLESS, AdventureLevel
from frog.modes.adventure.rules.objective import Objective
from frog.rolling.rules.supply import Status

_GEAR_SECONDS = 20
_GEAR_STEPS = steps(_GEAR_SECONDS)
_FIRST_PACE, _GAIN = 0.8, 1.12
_BEYOND_ANYONE = 2000  # Diameters a second.


class Endless(Objective):
    can_be_won = False

    def restored(self, game: Status) -> None:
        fastest = self.level.top_speed
        require(self.emitting and self.chain_pace(game, fastest) < _BEYOND_ANYONE, "it has gone on too long")

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.variant == ENDLESS

    def progress(self, status: Status) -> float:
        """Toward the next gear."""
        return status.steps % _GEAR_STEPS / _GEAR_STEPS

    def caption(self, status: Status) -> str:
        return tr("Speed {number}", number=1 + status.steps // _GEAR_STEPS)

    def briefing(self) -> Sequence[str]:
        return (tr("Last as long as you can"),)

    def hint(self) -> str:
        return tr("The balls never stop, and they speed up every {seconds} seconds.", seconds=_GEAR_SECONDS)

    def step(self, status: Status) -> Sequence[Event]:
        return () if status.steps % _GEAR_STEPS else [Hardened(("faster",))]

    def chain_pace(self, status: Status, pace: float) -> float:
        return pace * _FIRST_PACE * _GAIN ** (status.steps // _GEAR_STEPS)
