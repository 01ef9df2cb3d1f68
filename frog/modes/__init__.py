"""Which rules play which level."""

from random import Random
from typing import Any

from frog.core.level import AdventureLevel, ClassicLevel, DashLevel, Level
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.dash.rules.game import DashGame


def new_game(level: Level, seed: int | None = None) -> Any:
    """Start one attempt at a level. The same level, seed and commands give the same game.

    The result keeps the `Game` contract. What else it has depends on the level's mode.
    """
    match level:
        case ClassicLevel():
            return ClassicGame(level, Random(seed))
        case AdventureLevel():
            return AdventureGame(level, Random(seed))
        case DashLevel():
            return DashGame(level, Random(seed))
    raise TypeError(f"new_game takes a level from load_level, not {level!r}")
