"""Endless play: a board with no goal, that speeds up until it is lost."""

from collections.abc import Iterable
from dataclasses import fields

from frog.rules import events
from frog.rules.adventure.game import AdventureGame
from frog.rules.events import Event
from frog.rules.game import Command, steps
from frog.rules.level import AdventureLevel, EndlessLevel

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
