"""The SQLite file behind the saves: its backup, its migration, and what to do when it is damaged or gone."""

import itertools
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from frog.core.messages import filled, tr
from frog.saves import tables
from frog.saves.players import Owned, Saves, erases
from frog.saves.tables import VERSION, rows
from frog.system.moving import move

_DRAFT_SECONDS = 60
_LOCK_WAIT = 0.15  # Seconds. Short, since opening the window and quitting both wait for it.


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
        self._last_seen = Saves()
        self._was_lost = False  # If so, what was last seen goes back in with the next write.
        self._remove_old_drafts()

    def update(self, changes: Sequence[Owned]) -> Saves:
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
                move(draft, self._backup)
        finally:
            draft.unlink(missing_ok=True)

    def _update(self, changes: Sequence[Owned]) -> Saves:
        if self._backup.exists() and self.path.stat().st_size == 0:
            raise DamagedError
        if not changes:
            return _read(self.path) if self.path.exists() else Saves()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with _transaction(self.path, "EXCLUSIVE", create=not self._backup.exists()) as database:
            before = _contents(database, self.path)
            after = (before.filled_from(self._last_seen) if self._was_lost else before).after(changes)
            if (version := _version(database)) < VERSION:
                if version:
                    self._keep_old_version(database, version)
                tables.create(database)
                before = Saves()
            if erases(changes):
                self._backup.unlink(missing_ok=True)  # Or it could bring everything back.
            tables.write_difference(database, before, after)
        self._was_lost = False
        return after

    def _keep_old_version(self, database: sqlite3.Connection, version: int) -> None:
        """Through the connection, since opening the file a second time would drop its lock."""
        with self._draft().open("wb") as draft:
            draft.write(database.serialize())
            draft.flush()
            os.fsync(draft.fileno())
        move(self._draft(), self.path.with_name(f"saves.version-{version}.db"))

    def _recover_missing(self) -> None:
        self._was_lost = True
        if not self._backup.exists():
            return
        aside = self._unused_name()
        if self._check_backup(aside):
            self._journal.unlink(missing_ok=True)  # SQLite would replay it onto the restored file.
            self._copy(self._backup, self.path)
            self._notify(
                tr("Your save file was missing, so the backup was restored. To start afresh, go to Settings.")
            )
        else:
            kept = aside.with_suffix(".backup.db").name
            self._notify(
                tr("Your save file was missing. Its backup was damaged, and is kept as {file}.", file=kept)
            )

    def _recover_damaged(self) -> None:
        self._was_lost = True
        aside = self._unused_name()
        if self._journal.exists():  # SQLite would otherwise replay it onto the restored file.
            move(self._journal, aside.with_name(f"{aside.name}-journal"))
        if self._check_backup(aside):
            # The damaged file stays until the backup replaces it, so a killed recovery is retried.
            self._copy(self.path, aside)
            self._copy(self._backup, self.path)
            news = tr("Your save file was damaged and is kept as {file}. The backup was restored.")
        else:
            move(self.path, aside)
            news = tr("Your save file was damaged and is kept as {file}. There was no good backup.")
        self._notify(filled(news, file=aside.name))

    def _check_backup(self, aside: Path) -> bool:
        """Whether there is a good one. A damaged one is set aside."""
        if self._backup.exists():
            try:
                _read(self._backup)
            except DamagedError:
                move(self._backup, aside.with_suffix(".backup.db"))
        return self._backup.exists()

    def _unused_name(self) -> Path:
        names = (self.path.with_name(f"saves.damaged-{number}.db") for number in itertools.count(1))
        return next(name for name in names if not (name.exists() or name.with_suffix(".backup.db").exists()))

    def _copy(self, source: Path, target: Path) -> None:
        shutil.copyfile(source, self._draft())
        move(self._draft(), target)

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
        database = sqlite3.connect(uri, timeout=_LOCK_WAIT, isolation_level=None, uri=True)
        with closing(database), database:
            database.execute(f"BEGIN {kind}")
            yield database
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise LockedError from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise DamagedError from error
        raise


def _version(database: sqlite3.Connection) -> int:
    version: int = rows(database, "PRAGMA user_version")[0][0]
    if version > VERSION:
        raise NewerVersionError
    return version


def _read(path: Path) -> Saves:
    with _transaction(path) as database:
        return _contents(database, path)


def _contents(database: sqlite3.Connection, path: Path) -> Saves:
    if (version := _version(database)) == 0:
        if rows(database, "SELECT * FROM sqlite_master") or 0 < path.stat().st_size < 100:
            raise DamagedError
        return Saves()
    # SQLite reads a last page that was cut short as if it ended in zeros.
    cut_short = path.stat().st_size % rows(database, "PRAGMA page_size")[0][0]
    if cut_short or rows(database, "PRAGMA integrity_check") != [("ok",)]:
        raise DamagedError
    try:
        return tables.read(database, version)
    except (TypeError, ValueError) as error:
        raise DamagedError from error
