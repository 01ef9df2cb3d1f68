"""The public way into a game."""

from collections.abc import Iterable
from typing import Any, Protocol, cast

from frog.core.events import Event, Outcome
from frog.core.game import Command
from frog.core.level import Level
from frog.core.skill import Skill
from frog.modes import start_game


class AnyGame(Protocol):
    """A game of whichever mode its level has."""

    @property
    def score(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def step(self, commands: Iterable[Command] = ()) -> list[Event]: ...

    def __getattr__(self, name: str) -> Any:
        """The rest, such as `balls` or `traffic`, depends on the mode."""


def new_game(
    level: Level, seed: int | None = None, skill: str = "normal", variant: str | None = None
) -> AnyGame:
    """Start one attempt at a level. The same level, seed and commands give the same game."""
    if not isinstance(level, Level):
        raise TypeError(f"new_game takes a level from load_level, not {level!r}")
    if skill not in list(Skill):
        raise ValueError(f"skill must be one of {', '.join(Skill)}, not {skill!r}")
    return cast(AnyGame, start_game(level.played_as(Skill(skill), variant or ""), seed))
