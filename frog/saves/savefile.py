"""The SQLite file behind the saves: its schema, its backup, and what to do when it is damaged."""

import itertools
import os
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

VERSION = 1
_DRAFT_SECONDS = 60
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS records (mode TEXT, level TEXT, score INTEGER, PRIMARY KEY (mode, level))",
    "CREATE TABLE IF NOT EXISTS stars (level TEXT PRIMARY KEY, stars INTEGER)",
    "CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, json TEXT)",
    f"PRAGMA user_version = {VERSION}",
)
# The better value wins in the file itself, so two open games can't undo each other.
RAISE_RECORD = (
    "INSERT INTO records VALUES (?, ?, ?) "
    "ON CONFLICT (mode, level) DO UPDATE SET score = max(score, excluded.score)"
)
RAISE_STARS = (
    "INSERT INTO stars VALUES (?, ?) ON CONFLICT (level) DO UPDATE SET stars = max(stars, excluded.stars)"
)
SET_ENTRY = "INSERT OR REPLACE INTO entries VALUES (?, ?)"

Statement = tuple[str, tuple[str | int, ...]]


@dataclass
class Contents:
    records: dict[tuple[str, str], int] = field(default_factory=dict)
    stars: dict[str, int] = field(default_factory=dict)
    entries: dict[str, str] = field(default_factory=dict)


class NewerVersionError(Exception):
    pass


class DamagedError(Exception):
    pass


class SaveFile:
    """Methods raise OSError or sqlite3.Error when the disk refuses."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "saves.db"
        self._backup = folder / "saves.backup.db"
        self._still_damaged = False

    def load(self) -> Contents:
        self._remove_old_drafts()
        if not self.path.exists():
            return Contents()
        if self.path.stat().st_size == 0 and self._backup.exists():
            raise DamagedError
        return _read(self.path)

    def recover(self) -> tuple[Contents, str]:
        """Set a damaged file aside and go on from the backup. Also gives what to tell the player."""
        self._still_damaged = True
        recovered = self._set_aside_and_restore()
        self._still_damaged = False
        return recovered

    def _set_aside_and_restore(self) -> tuple[Contents, str]:
        names = (self.path.with_name(f"saves.damaged-{number}.db") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        journal = self.path.with_name("saves.db-journal")
        if journal.exists():  # SQLite would otherwise replay it onto the restored file.
            journal.replace(aside.with_name(f"{aside.name}-journal"))
        news = f"Your save file was damaged and is kept as {aside.name}."
        try:
            contents = _read(self._backup) if self._backup.exists() else None
        except DamagedError:
            self._backup.rename(aside.with_suffix(".backup.db"))
            contents = None
        if contents is None:
            self.path.rename(aside)
            return Contents(), f"{news} There was no good backup."
        # The damaged file stays until the backup replaces it, so a killed recovery is retried.
        draft = self._draft()
        for source, target in ((self.path, aside), (self._backup, self.path)):
            shutil.copyfile(source, draft)
            draft.replace(target)
        return contents, f"{news} The backup was restored."

    def write(self, statements: Iterable[Statement]) -> None:
        """All of them or none."""
        if self._still_damaged:
            raise DamagedError
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, isolation_level=None)) as database, database:
            database.execute("BEGIN IMMEDIATE")
            if _version(database) == 0:
                for statement in _SCHEMA:
                    database.execute(statement)
            for statement, values in statements:
                database.execute(statement, values)

    def back_up(self) -> None:
        draft = self._draft()
        try:
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            _read(draft)  # A good backup is never replaced by a bad one.
            draft.replace(self._backup)
        finally:
            draft.unlink(missing_ok=True)

    def _draft(self) -> Path:
        return self.path.with_name(f"saves.{os.getpid()}.tmp")

    def _remove_old_drafts(self) -> None:
        """A killed game leaves its temporary file behind. A recent one may belong to another open game."""
        with suppress(OSError):
            for draft in self.path.parent.glob("saves.*.tmp*"):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    draft.unlink()


def _rows(database: sqlite3.Connection, query: str) -> list[Any]:
    """All at once: a half-read cursor keeps the file open, and Windows can't replace an open file."""
    return database.execute(query).fetchall()


def _version(database: sqlite3.Connection) -> int:
    version: int = _rows(database, "PRAGMA user_version")[0][0]
    if version > VERSION:
        raise NewerVersionError
    return version


def _read(path: Path) -> Contents:
    try:
        with closing(sqlite3.connect(path)) as database:
            database.execute("BEGIN")  # One view of the file, though another game may be writing.
            if _version(database) == 0:
                if _rows(database, "SELECT * FROM sqlite_master") or 0 < path.stat().st_size < 100:
                    raise DamagedError
                return Contents()
            # SQLite reads a last page that was cut short as if it ended in zeros.
            cut_short = path.stat().st_size % _rows(database, "PRAGMA page_size")[0][0]
            if cut_short or _rows(database, "PRAGMA integrity_check") != [("ok",)]:
                raise DamagedError
            records = _rows(database, "SELECT mode, level, score FROM records")
            stars = _rows(database, "SELECT level, stars FROM stars")
            return Contents(
                {(str(mode), str(level)): int(score) for mode, level, score in records},
                {str(level): int(count) for level, count in stars},
                dict(_rows(database, "SELECT name, json FROM entries")),
            )
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise DamagedError from error
        raise
    except (TypeError, ValueError) as error:
        raise DamagedError from error
