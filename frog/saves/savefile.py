"""The SQLite file behind the saves: its schema, its backup, and what to do when it is damaged or gone."""

import itertools
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from frog.saves.changes import Change, Contents, erases

VERSION = 1
_DRAFT_SECONDS = 60
_LOCK_WAIT = 0.15  # Seconds. Short, since opening the window and quitting both wait for it.
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS records (mode TEXT, level TEXT, score INTEGER, PRIMARY KEY (mode, level))",
    "CREATE TABLE IF NOT EXISTS stars (level TEXT PRIMARY KEY, stars INTEGER)",
    "CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, json TEXT)",
    f"PRAGMA user_version = {VERSION}",
)


class NewerVersionError(Exception):
    def __str__(self) -> str:
        return "it is from a newer Spitty Frog"


class DamagedError(Exception):
    def __str__(self) -> str:
        return "the file is damaged"


class LockedError(Exception):
    def __str__(self) -> str:
        return "another program has it locked"


FAILURES = (OSError, sqlite3.Error, DamagedError, NewerVersionError, LockedError)


class SaveFile:
    """Methods raise one of FAILURES when the disk or the file refuses."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / "saves.db"
        self._backup = folder / "saves.backup.db"
        self._journal = folder / "saves.db-journal"
        self._notify = notify
        self._last_seen = Contents()
        self._was_lost = False  # If so, what was last seen goes back in with the next write.
        self._remove_old_drafts()

    def update(self, changes: Sequence[Change]) -> Contents:
        """Write all of the changes or none, and give what the file then holds."""
        if not self.path.exists():
            self._recover_missing()
        try:
            self._last_seen = self._update(changes)
        except DamagedError:
            self._recover_damaged()
            self._last_seen = self._update(changes)
        return self._last_seen

    def back_up(self) -> None:
        draft = self._draft()
        try:
            with _transaction(self.path) as source:
                # Reading takes the lock, which `backup` would wait for without end.
                if _version(source) == 0:
                    raise DamagedError
                with closing(sqlite3.connect(draft)) as copy:
                    source.backup(copy)
                _read(draft)  # A good backup is never replaced by a bad one.
                draft.replace(self._backup)
        finally:
            draft.unlink(missing_ok=True)

    def _update(self, changes: Sequence[Change]) -> Contents:
        if self._backup.exists() and self.path.stat().st_size == 0:
            raise DamagedError
        if not changes:
            return _read(self.path) if self.path.exists() else Contents()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with _transaction(self.path, "EXCLUSIVE", create=not self._backup.exists()) as database:
            before = _contents(database, self.path)
            after = (before.filled_from(self._last_seen) if self._was_lost else before).after(changes)
            if _version(database) == 0:
                for statement in _SCHEMA:
                    database.execute(statement)
            if erases(changes):
                self._backup.unlink(missing_ok=True)  # Or it could bring everything back.
                for table in ("records", "stars", "entries"):
                    database.execute(f"DELETE FROM {table}")
                before = Contents()
            _write_difference(database, before, after)
        self._was_lost = False
        return after

    def _recover_missing(self) -> None:
        self._was_lost = True
        if not self._backup.exists():
            return
        aside = self._unused_name()
        if self._check_backup(aside):
            self._journal.unlink(missing_ok=True)  # SQLite would replay it onto the restored file.
            self._copy(self._backup, self.path)
            self._notify(
                "Your save file was missing, so the backup was restored. To start afresh, go to Settings."
            )
        else:
            kept = aside.with_suffix(".backup.db").name
            self._notify(f"Your save file was missing. Its backup was damaged, and is kept as {kept}.")

    def _recover_damaged(self) -> None:
        self._was_lost = True
        aside = self._unused_name()
        if self._journal.exists():  # SQLite would otherwise replay it onto the restored file.
            self._journal.replace(aside.with_name(f"{aside.name}-journal"))
        news = f"Your save file was damaged and is kept as {aside.name}."
        if self._check_backup(aside):
            # The damaged file stays until the backup replaces it, so a killed recovery is retried.
            self._copy(self.path, aside)
            self._copy(self._backup, self.path)
            self._notify(f"{news} The backup was restored.")
        else:
            self.path.rename(aside)
            self._notify(f"{news} There was no good backup.")

    def _check_backup(self, aside: Path) -> bool:
        """Whether there is a good one. A damaged one is set aside."""
        if self._backup.exists():
            try:
                _read(self._backup)
            except DamagedError:
                self._backup.rename(aside.with_suffix(".backup.db"))
        return self._backup.exists()

    def _unused_name(self) -> Path:
        names = (self.path.with_name(f"saves.damaged-{number}.db") for number in itertools.count(1))
        return next(name for name in names if not (name.exists() or name.with_suffix(".backup.db").exists()))

    def _copy(self, source: Path, target: Path) -> None:
        shutil.copyfile(source, self._draft())
        self._draft().replace(target)

    def _draft(self) -> Path:
        return self.path.with_name(f"saves.{os.getpid()}.tmp")

    def _remove_old_drafts(self) -> None:
        """A killed game leaves its temporary file behind. A recent one may belong to another open game."""
        with suppress(OSError):
            for draft in self.path.parent.glob("saves.*.tmp*"):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    draft.unlink()


@contextmanager
def _transaction(path: Path, kind: str = "DEFERRED", create: bool = False) -> Iterator[sqlite3.Connection]:
    """Left to itself, SQLite would put an empty file in the place of one that was just deleted."""
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode={'rwc' if create else 'rw'}"
    try:
        with closing(sqlite3.connect(uri, _LOCK_WAIT, isolation_level=None, uri=True)) as database, database:
            database.execute(f"BEGIN {kind}")
            yield database
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise LockedError from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise DamagedError from error
        raise


def _rows(database: sqlite3.Connection, query: str) -> list[Any]:
    """All at once: a half-read cursor keeps the file open, and Windows can't replace an open file."""
    return database.execute(query).fetchall()


def _version(database: sqlite3.Connection) -> int:
    version: int = _rows(database, "PRAGMA user_version")[0][0]
    if version > VERSION:
        raise NewerVersionError
    return version


def _read(path: Path) -> Contents:
    with _transaction(path) as database:
        return _contents(database, path)


def _contents(database: sqlite3.Connection, path: Path) -> Contents:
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
    try:
        return Contents(
            {(str(mode), str(level)): int(score) for mode, level, score in records},
            {str(level): int(count) for level, count in stars},
            dict(_rows(database, "SELECT name, json FROM entries")),
        )
    except (TypeError, ValueError) as error:
        raise DamagedError from error


def _write_difference(database: sqlite3.Connection, before: Contents, after: Contents) -> None:
    gone = before.records.keys() - after.records.keys()
    database.executemany("DELETE FROM records WHERE mode = ? AND level = ?", gone)
    database.executemany("DELETE FROM stars WHERE level = ?", zip(before.stars.keys() - after.stars.keys()))
    records = [(*key, score) for key, score in after.records.items() - before.records.items()]
    database.executemany("REPLACE INTO records VALUES (?, ?, ?)", records)
    database.executemany("REPLACE INTO stars VALUES (?, ?)", after.stars.items() - before.stars.items())
    database.executemany("REPLACE INTO entries VALUES (?, ?)", after.entries.items() - before.entries.items())
