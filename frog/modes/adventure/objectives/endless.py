"""Endless play: the balls never stop, and they speed up until the board is lost."""

from collections.abc import Sequence

from frog.core.events import Event, Hardened
from frog.core.game import steps
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective, Status

_GEAR_SECONDS = 20
_GEAR_STEPS = steps(_GEAR_SECONDS)
_FIRST_PACE, _GAIN = 0.8, 1.12


class Endless(Objective):
    can_be_won = False

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.variant == "endless"

    def progress(self, status: Status) -> float:
        """Toward the next gear."""
        return status.steps % _GEAR_STEPS / _GEAR_STEPS

    def caption(self, status: Status) -> str:
        return f"Speed {1 + status.steps // _GEAR_STEPS}"

    def briefing(self) -> Sequence[str]:
        return ("Last as long as you can",)

    def hint(self) -> str:
        return f"The balls never stop, and they speed up every {_GEAR_SECONDS} seconds."

    def step(self, status: Status) -> Sequence[Event]:
        return () if status.steps % _GEAR_STEPS else [Hardened(("faster",))]

    def chain_pace(self, status: Status, pace: float) -> float:
        return pace * _FIRST_PACE * _GAIN ** (status.steps // _GEAR_STEPS)
