"""What the saves hold for one player, and the changes that a game makes to it.

A change is applied to whatever the file holds when it is written, which may be more than this game has seen.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from frog.saves.progress import Run

_PATHS = "level paths"  # The entry that says where each level that goes by its path was last seen.
_SERIALS = "last tallies"  # The entry with the last tally that counted, from each of the latest games.
_MOST_SOURCES = 16


class LevelKey(NamedTuple):
    id: str  # What its records and stars are kept under.
    path: str  # Where its file is. Older saves kept them under this.
    goes_by_path: bool  # Whether the id means nothing to a player.


@dataclass
class Contents:
    records: dict[tuple[str, str], int] = field(default_factory=dict)
    stars: dict[str, int] = field(default_factory=dict)
    entries: dict[str, str] = field(default_factory=dict)  # As JSON.

    def get(self, name: str) -> Any:
        try:
            return json.loads(self.entries[name])
        except (KeyError, TypeError, ValueError):
            return None

    def numbers(self, name: str) -> dict[str, int]:
        """Those of an entry's fields that are whole numbers."""
        saved = self.get(name)
        fields = saved.items() if isinstance(saved, dict) else ()
        return {key: value for key, value in fields if type(value) is int and 0 <= value < 2**63}

    @property
    def paths(self) -> dict[str, str]:
        saved = self.get(_PATHS)
        return {key: str(path) for key, path in saved.items()} if isinstance(saved, dict) else {}

    def knows(self, level: str) -> bool:
        return level in self.stars or any(each == level for _, each in self.records)

    def after(self, changes: Iterable["Change"]) -> "Contents":
        changed = Contents(dict(self.records), dict(self.stars), dict(self.entries))
        for change in changes:
            change.apply(changed)
        return changed

    def filled_from(self, other: "Contents") -> "Contents":
        """With the better of each record and level's stars, and any entry that only the other has."""
        filled = self.after(
            [
                *(RaiseRecord(*key, score) for key, score in other.records.items()),
                *(RaiseStars(level, stars) for level, stars in other.stars.items()),
            ]
        )
        filled.entries = other.entries | self.entries
        return filled


@dataclass(frozen=True)
class RaiseRecord:
    mode: str
    level: str
    score: int
    kind: Literal["record"] = "record"

    def apply(self, contents: Contents) -> None:
        key = self.mode, self.level
        contents.records[key] = max(self.score, contents.records.get(key, 0))


@dataclass(frozen=True)
class RaiseStars:
    level: str
    stars: int
    kind: Literal["stars"] = "stars"

    def apply(self, contents: Contents) -> None:
        contents.stars[self.level] = max(self.stars, contents.stars.get(self.level, 0))


@dataclass(frozen=True)
class SetEntry:
    name: str
    text: str
    kind: Literal["entry"] = "entry"

    def apply(self, contents: Contents) -> None:
        contents.entries[self.name] = self.text


@dataclass(frozen=True)
class SetFields:
    """Sets some of an entry's fields, and leaves the others."""

    name: str
    fields: dict[str, object]
    kind: Literal["fields"] = "fields"

    def apply(self, contents: Contents) -> None:
        saved = contents.get(self.name)
        contents.entries[self.name] = json.dumps((saved if isinstance(saved, dict) else {}) | self.fields)


@dataclass(frozen=True)
class Tally:
    """Adds to some of an entry's numbers, and raises others to a new best.

    Two games may both find it among the unsaved changes of a third, so it is numbered, and counts only once.
    """

    name: str
    added: dict[str, int]
    raised: dict[str, int]
    source: str  # The running game that made it.
    serial: int
    kind: Literal["tally"] = "tally"

    def apply(self, contents: Contents) -> None:
        serials, numbers = contents.numbers(_SERIALS), contents.numbers(self.name)
        if self.serial <= serials.pop(self.source, 0):
            return
        numbers |= {key: numbers.get(key, 0) + amount for key, amount in self.added.items()}
        numbers |= {key: max(numbers.get(key, 0), best) for key, best in self.raised.items()}
        latest = [*serials.items(), (self.source, self.serial)][-_MOST_SOURCES:]
        contents.entries |= {self.name: json.dumps(numbers), _SERIALS: json.dumps(dict(latest))}


@dataclass(frozen=True)
class MoveRun:
    """A game may move its own run either way. If the saved one is another, the further of the two is kept."""

    name: str
    before: Run  # As this game last read or saved it.
    after: Run
    levels: list[str]  # The ids of the campaign's levels, in order.
    kind: Literal["run"] = "run"

    def apply(self, contents: Contents) -> None:
        saved = Run.restored(contents.get(self.name))
        if saved == self.before or self.after.reach(self.levels) >= saved.reach(self.levels):
            contents.entries[self.name] = json.dumps(self.after.saved())


@dataclass(frozen=True)
class FollowLevel:
    """A level has been seen at a path. It adopts whatever was kept under that path."""

    key: LevelKey
    kind: Literal["follow"] = "follow"

    def is_news(self, contents: Contents) -> bool:
        return contents.knows(self.key.path) or self._has_moved(contents)

    def apply(self, contents: Contents) -> None:
        level, path, _ = self.key
        for mode in [mode for mode, each in contents.records if each == path]:
            RaiseRecord(mode, level, contents.records.pop((mode, path))).apply(contents)
        if path in contents.stars:
            RaiseStars(level, contents.stars.pop(path)).apply(contents)
        if self._has_moved(contents):
            SetFields(_PATHS, {level: path}).apply(contents)

    def _has_moved(self, contents: Contents) -> bool:
        level, path, goes_by_path = self.key
        return goes_by_path and contents.knows(level) and contents.paths.get(level) != path


@dataclass(frozen=True)
class Erase:
    kept_entries: list[str]
    kind: Literal["erase"] = "erase"

    def apply(self, contents: Contents) -> None:
        contents.records, contents.stars = {}, {}
        contents.entries = {
            name: text for name, text in contents.entries.items() if name in self.kept_entries
        }


Change = RaiseRecord | RaiseStars | SetEntry | SetFields | Tally | MoveRun | FollowLevel | Erase
