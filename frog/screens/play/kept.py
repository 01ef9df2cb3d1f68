"""The games that a player has left in mid-level. Each lies in a slot of the saves, which holds only one."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from frog.content.levelfile.findings import plain
from frog.content.packs.pack import storable
from frog.core.messages import from_recipe, recipe, tr
from frog.core.state import StateError, require
from frog.modes.saved import NewerGameError, SavedGame, is_newer
from frog.saves.changes import LevelKey
from frog.saves.progress import Run
from frog.saves.storage import Storage

_ENTRY = "kept game "  # And its slot.
_NOTHING = "null"  # Written over a game that is gone, so that a backup can't fill it back in.
_UNREADABLE = tr("A saved game could not be read, so it is gone. The rest of your progress is safe.")
_NEWER = tr("That game was saved by a newer Spitty Frog. Update to continue it.")
_LARGEST = 10**12


@dataclass(frozen=True)
class Origin:
    """Where a game is kept, and what it was being played as a part of."""

    slot: str
    way: str = "level"  # Its key in the table of screens/resuming.py.
    notes: Mapping[str, Any] = field(default_factory=dict)  # Plain data, for that way. Don't trust it.


@dataclass(frozen=True)
class KeptGame:
    """All but `game` and `listeners` is sound. Those are checked only as it is opened, which takes longer."""

    origin: Origin
    title: str
    key: LevelKey
    run: Run
    game: Any
    listeners: Mapping[str, Any]
    time: float = field(default_factory=time.time)

    @classmethod
    def read(cls, slot: str, text: str) -> "KeptGame":
        try:
            data = json.loads(text)
        except (TypeError, ValueError, RecursionError):
            raise StateError("it is not JSON") from None
        require(isinstance(data, dict), "it is not an object")

        def taken(name: str, default: Any) -> Any:
            value = data.get(name, default)
            require(type(value) is type(default), f"{name} is not of its kind")
            return value

        run = Run.restored(taken("run", {}))
        require(
            all(each < _LARGEST for each in run.saved().values() if isinstance(each, int)), "it is too much"
        )
        require(taken("level_id", ""), "it has no level")
        key = LevelKey(
            storable(taken("level_id", "")), storable(taken("path", "")), taken("goes_by_path", False)
        )
        origin = Origin(slot, taken("way", "level"), taken("notes", {}))
        title = from_recipe(data.get("title_recipe"), _tidy) or _tidy(taken("title", ""))
        return cls(origin, title, key, run, taken("game", {}), taken("listeners", {}), taken("time", 0.0))

    def written(self) -> dict[str, Any]:
        return {
            "time": self.time,
            "title": self.title,
            "title_recipe": recipe(self.title),
            "level_id": self.key.id,
            "path": self.key.path,
            "goes_by_path": self.key.goes_by_path,
            "way": self.origin.way,
            "notes": self.origin.notes,
            "run": self.run.saved(),
            "listeners": self.listeners,
            "game": self.game,
        }


def _tidy(title: str) -> str:
    return plain(title[:200])


@dataclass(frozen=True)
class OpenedGame:
    """A kept game that has proved sound."""

    kept: KeptGame
    saved: SavedGame


class KeptGames:
    """The current player's."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage, self._notify = storage, notify

    def has(self, slot: str) -> bool:
        return slot in self._texts()

    def at(self, slot: str) -> KeptGame | None:
        if self.has(slot):
            with suppress(StateError):
                return KeptGame.read(slot, self._texts().get(slot, ""))
            self._lose(slot)
        return None

    def latest(self) -> KeptGame | None:
        """One that this release can't open comes last, so that it hides no other."""
        games = filter(None, map(self.at, self._texts()))
        return max(games, key=lambda kept: (not is_newer(kept.game), kept.time), default=None)

    def open(self, kept: KeptGame) -> OpenedGame | None:
        """None, with a notice, if it can't be continued."""
        try:
            return OpenedGame(kept, SavedGame.read(kept.game))
        except NewerGameError:
            self._notify(_NEWER)
        except StateError:
            self._lose(kept.origin.slot)
        return None

    def keep(self, kept: KeptGame) -> None:
        self._storage.put(_ENTRY + kept.origin.slot, kept.written())

    def drop(self, slot: str) -> None:
        """Until the saves have been read, there is no telling whether it is empty."""
        if self.has(slot) or not self._storage.loaded:
            self._storage.put(_ENTRY + slot, None)

    def _lose(self, slot: str) -> None:
        self.drop(slot)
        self._notify(_UNREADABLE)

    def _texts(self) -> dict[str, str]:
        return {slot: text for slot, text in self._storage.texts(_ENTRY).items() if text != _NOTHING}
