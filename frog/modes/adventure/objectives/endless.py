"""Endless play: a board with no goal, that speeds up until it is lost."""

from collections.abc import Iterable
from dataclasses import fields

from frog.core import events
from frog.core.events import Event
from frog.core.game import Command, steps
from frog.core.level import AdventureLevel, EndlessLevel
from frog.modes.adventure.rules.game import AdventureGame

_GEAR_STEPS = steps(20)
_FIRST_PACE, _GAIN = 0.8, 1.12


def endless(level: AdventureLevel) -> EndlessLevel:
    return EndlessLevel(**{field.name: getattr(level, field.name) for field in fields(level)})


class EndlessGame(AdventureGame):
    @property
    def gear(self) -> int:
        return 1 + self.steps // _GEAR_STEPS

    @property
    def progress(self) -> float:
        """Toward the next gear. It never reaches 1, so the emitter never stops."""
        return self.steps % _GEAR_STEPS / _GEAR_STEPS

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        gear, happened = self.gear, super().step(commands)
        return [*happened, events.Hardened("Faster!")] if self.gear > gear else happened

    def _pace(self) -> float:
        return super()._pace() * _FIRST_PACE * _GAIN ** (self.gear - 1)
