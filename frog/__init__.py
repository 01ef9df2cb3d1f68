"""Spitty Frog. The names in `__all__` are the public API; every submodule is internal."""

from frog.levelfile.problems import LevelError
from frog.levelfile.read import load_level
from frog.rules.game import STEPS_PER_SECOND, Aim, Fire, Swap
from frog.rules.modes import new_game

__all__ = ["STEPS_PER_SECOND", "Aim", "Fire", "LevelError", "Swap", "load_level", "new_game"]
