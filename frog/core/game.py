"""The one contract that every mode keeps: commands in, events out, a fixed step at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from frog.core.events import Event, Outcome

STEPS_PER_SECOND = 120
STEP = 1 / STEPS_PER_SECOND


def steps(seconds: float) -> int:
    return round(seconds * STEPS_PER_SECOND)


@dataclass(frozen=True)
class Aim:
    """Turn the frog toward a point on the board."""

    x: float
    y: float


@dataclass(frozen=True)
class Fire:
    """Spit the loaded ball."""


@dataclass(frozen=True)
class Swap:
    """Exchange the loaded ball and the spare, in a mode that has a spare."""


Command = Aim | Fire | Swap
Pilot = Callable[[], list[Command]]  # Asked once before each step, for that step's commands.


class Game(Protocol):
    """One attempt at one level."""

    @property
    def score(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def danger(self) -> float:
        """How near the end is, from 0 to 1."""

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Advance by one step. Once there is an outcome, things only come to rest."""


def not_a_command(thing: object) -> TypeError:
    return TypeError(f"a step takes Aim(x, y), Fire() and Swap(), not {thing!r}")
