"""The one contract that every mode keeps: commands in, events out, a fixed step at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from numbers import Integral

from frog.core.events import Event, Outcome
from frog.core.level import Level

STEPS_PER_SECOND = 120
STEP = 1 / STEPS_PER_SECOND


def steps(seconds: float) -> int:
    return round(seconds * STEPS_PER_SECOND)


@dataclass(frozen=True)
class Command:
    player: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Aim(Command):
    """Turn the frog toward a point on the board."""

    x: float
    y: float


@dataclass(frozen=True)
class Fire(Command):
    """Spit the loaded ball."""


@dataclass(frozen=True)
class Swap(Command):
    """Exchange the loaded ball and the spare, in a mode that has a spare."""


@dataclass(frozen=True)
class Lick(Command):
    """Shoot the tongue along the aim, in a level that gives the frog its lick."""


@dataclass(frozen=True)
class Hop(Command):
    """Jump to a pad, in a level that has them. The frog starts on pad 0."""

    pad: int


@dataclass(frozen=True)
class Hold(Command):
    """The players are reading, or getting ready. At the first step, a mode may wait for up to this long."""

    seconds: float


Pilot = Callable[[], list[Command]]  # Asked once before each step, for that step's commands.


class Game(ABC):
    """The rules and the state of one attempt at one level. A mode overrides only what it has a use for."""

    level: Level
    score: int = 0
    outcome: Outcome | None = None
    steps = 0  # Of play so far, in a mode that is timed.
    doomed = False  # It has been lost, and is only playing that out.
    uses_lives = False
    records_need_a_win = False
    is_puzzle = False

    @abstractmethod
    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Advance by one step. Once there is an outcome, things only come to rest."""

    @property
    def players(self) -> Sequence["Game"]:
        """The game as each player has it, which is what their controls and their bot look at."""
        return (self,)

    @property
    def winner(self) -> int | None:
        """Of a game between players, once it has an outcome. A draw has none."""
        return None

    @property
    def danger(self) -> float:
        """How near the end is, from 0 to 1."""
        return 0

    @property
    def room_left(self) -> float | None:
        """How many more balls fit before the game is lost."""
        return None

    @property
    def stars(self) -> int:
        """Earned so far."""
        return self.level.stars_for(self.score)

    @property
    def is_passed(self) -> bool:
        """Whether it opens a pack's next level. With no stars to earn, playing to the end will do."""
        return self.outcome is not None and (self.stars > 0 or not self.level.targets)


def check_command(command: object, players: int = 1) -> None:
    if not isinstance(command, Aim | Fire | Swap | Lick | Hop | Hold):
        raise TypeError(f"a step takes Aim(x, y), Fire(), Swap(), Lick() and Hop(pad), not {command!r}")
    if isinstance(command, Hop) and not isinstance(command.pad, Integral):
        raise TypeError(f"Hop takes a pad's number, not {command.pad!r}")
    if command.player not in range(players):
        offered = "player 0" if players == 1 else f"players 0 to {players - 1}"
        raise ValueError(f"this game has only {offered}, not {command.player!r}")


def for_player(player: int, commands: Iterable[Command]) -> list[Command]:
    return [each if each.player == player else replace(each, player=player) for each in commands]


def scripted(script: Sequence[tuple[int, Command]]) -> Pilot:
    """It sends each command at its step, from 0."""
    by_step: dict[int, list[Command]] = {}
    for due, command in script:
        by_step.setdefault(due, []).append(command)
    turns = (by_step.get(step, []) for step in count())
    return lambda: next(turns)
