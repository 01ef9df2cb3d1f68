"""The record that declares a mode. Its parts are imported on first use, so a game loads no other mode's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from frog.core.bots import Bot, BotSkill
from frog.core.game import Game
from frog.core.level import Level

if TYPE_CHECKING:
    from frog.content.levelfile.model import LevelFile
    from frog.modes.frontend import Frontend
    from frog.modes.painter import Painter
    from frog.modes.solver import Solver

LevelT = TypeVar("LevelT", bound=Level)
GameT = TypeVar("GameT", bound=Game)


@dataclass(frozen=True, kw_only=True)
class Backend(Generic[LevelT, GameT]):
    """What a mode supplies to be read and played, with or without a window."""

    file: type["LevelFile"]
    game: Callable[[LevelT, Random], GameT]
    bot: Callable[[Any, BotSkill, Random], Bot]  # For one of the game's `players`.


@dataclass(frozen=True, kw_only=True)
class Mode:
    id: str  # Its folder's name, here and in levels/, and the `mode` of its files.
    name: str
    tagline: str
    starter: Mapping[str, Any]  # The fields that `frog new` writes.
    level_lists: Sequence[str]  # The packs in levels/ that have a tab on the Levels screen.
    can_be_won: bool = True
    has_stars: bool = False
    has_puzzles: bool = False

    @property
    def file(self) -> type["LevelFile"]:
        return self.backend.file

    @cached_property
    def backend(self) -> Backend[Any, Any]:
        backend: Backend[Any, Any] = import_module(f"frog.modes.{self.id}.backend").BACKEND
        return backend

    @cached_property
    def painter(self) -> "Painter[Any, Any]":
        painter: Painter[Any, Any] = import_module(f"frog.modes.{self.id}.painter").PAINTER
        return painter

    @cached_property
    def frontend(self) -> "Frontend[Any, Any]":
        """It needs a display."""
        frontend: Frontend[Any, Any] = import_module(f"frog.modes.{self.id}.frontend").FRONTEND
        return frontend

    @cached_property
    def solver(self) -> "Solver[Any]":
        if not self.has_puzzles:
            return lambda _level: iter(())
        solver: Solver[Any] = import_module(f"frog.modes.{self.id}.solver").SOLVER
        return solver
