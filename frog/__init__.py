"""Spitty Frog. The names in `__all__` are the public API; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from frog.api import new_game
    from frog.content.levelfile.problems import LevelError
    from frog.core.game import STEPS_PER_SECOND, Aim, Fire, Hop, Lick, Swap
    from frog.modes.loading import load_level

__all__ = ["STEPS_PER_SECOND", "Aim", "Fire", "Hop", "LevelError", "Lick", "Swap", "load_level", "new_game"]

_HOMES = {
    "LevelError": "content.levelfile.problems",
    "load_level": "modes.loading",
    "new_game": "api",
}


def __getattr__(name: str) -> object:
    """Each is imported when first used, so that the command can prepare for numpy before it loads."""
    if name not in __all__:
        raise AttributeError(f"module 'frog' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"frog.{_HOMES.get(name, 'core.game')}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
