"""The record that declares a mode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from frog.content.levelfile.model import LevelFile
from frog.core.bots import Bot, BotSkill
from frog.core.game import Game
from frog.core.level import Level

if TYPE_CHECKING:
    from frog.modes.frontend import Frontend
    from frog.modes.painter import Painter
    from frog.modes.solver import Solver

LevelT = TypeVar("LevelT", bound=Level)
GameT = TypeVar("GameT", bound=Game)


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[LevelT, GameT]):
    id: str  # Its folder's name, here and in levels/, and the `mode` of its files.
    name: str
    tagline: str
    file: type[LevelFile]
    game: Callable[[LevelT, Random], GameT]
    bot: Callable[[Any, BotSkill, Random], Bot]  # For one of the game's `players`.
    starter: Mapping[str, Any]  # The fields that `frog new` writes.
    level_lists: Sequence[str]  # The packs in levels/ that have a tab on the Levels screen.
    can_be_won: bool = True
    has_stars: bool = False
    has_puzzles: bool = False

    @cached_property
    def painter(self) -> "Painter[LevelT, GameT]":
        """PAINTER in its `painter`, which is imported late because the rules need no pictures."""
        painter: Painter[LevelT, GameT] = import_module(f"frog.modes.{self.id}.painter").PAINTER
        return painter

    @cached_property
    def frontend(self) -> "Frontend[LevelT, GameT]":
        """FRONTEND in its `frontend`, which is imported late because it needs a display."""
        frontend: Frontend[LevelT, GameT] = import_module(f"frog.modes.{self.id}.frontend").FRONTEND
        return frontend

    @cached_property
    def solver(self) -> "Solver[LevelT]":
        """SOLVER in its `solver`, if it has puzzles. It is imported late because few games need it."""
        if not self.has_puzzles:
            return lambda _level: iter(())
        solver: Solver[LevelT] = import_module(f"frog.modes.{self.id}.solver").SOLVER
        return solver
