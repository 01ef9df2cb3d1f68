"""A game in mid-level as plain data, with its level inside it. It must open in every later release."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frog.content.levelfile.document import MAX_BYTES, Document
from frog.content.levelfile.problems import LevelError
from frog.core.game import Game
from frog.core.level import Level
from frog.core.skill import Skill
from frog.core.state import StateError, dump_state, kept_by, load_state, require
from frog.modes import start_game
from frog.modes.loading import level_from

VERSION = 1  # Only for a change that an older release would misread. A new name needs none.


class NewerGameError(StateError):
    def __str__(self) -> str:
        return "it is from a newer Spitty Frog"


def is_newer(data: dict[str, Any]) -> bool:
    return isinstance(version := data.get("version"), int) and version > VERSION


def can_be_saved(game: Game) -> bool:
    """A game between players is not, since the same people and devices would have to come back to it."""
    is_kept = kept_by(type(game)) and game.level.source and game.level.players == 1
    return bool(is_kept) and not (game.outcome or game.doomed)


def save_game(game: Game) -> dict[str, Any]:
    """Between two steps."""
    level = game.level
    if not (can_be_saved(game) and level.source):
        raise ValueError("this game is over, or its mode keeps no state")
    return {
        "version": VERSION,
        "level": {"file": str(Path(level.source.file).absolute()), "text": level.source.text},
        "skill": level.skill.value,
        "variant": level.variant,
        "state": dump_state(game),
    }


@dataclass(frozen=True)
class SavedGame:
    level: Level
    state: Any

    @classmethod
    def read(cls, data: Any) -> "SavedGame":
        """From the result of `save_game`. Raises StateError unless all of it is sound."""
        require(isinstance(data, dict) and type(data.get("version")) is int, "it is not a saved game")
        if is_newer(data):
            raise NewerGameError
        saved = cls(_level(data), data.get("state"))
        require(can_be_saved(saved.start()), "its mode keeps no state")
        return saved

    def start(self) -> Game:
        """A game at the step where it was saved. Each call gives another, and they all play alike."""
        game = start_game(self.level, seed=0)
        load_state(game, self.state)
        return game


def _level(data: dict[str, Any]) -> Level:
    source, variant = data.get("level", {}), data.get("variant", "")
    require(isinstance(source, dict), "it has no level")
    file, text = source.get("file", "level.json"), source.get("text")
    require(isinstance(file, str) and "\0" not in file and isinstance(text, str), "it has no level")
    require(len(text) <= MAX_BYTES and isinstance(variant, str), "its level is not sound")
    try:
        bytes(Path(file))  # A name that no disk could hold fails here, and not when it is looked for.
        return level_from(Document(text, file)).played_as(Skill(data.get("skill", "normal")), variant)
    except (LevelError, ValueError) as error:
        raise StateError(f"level: {error}") from None
