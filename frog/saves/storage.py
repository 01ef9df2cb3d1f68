"""Records, progress and settings. A thread writes them at once, so that no frame waits for the disk."""

import json
import sqlite3
import threading
from collections import deque
from pathlib import Path
from queue import Empty, Queue
from typing import Any

from frog.saves import savefile
from frog.saves.savefile import Contents, DamagedError, NewerVersionError, SaveFile, Statement

_QUIET_BEFORE_BACKUP = 1.0  # Seconds.
_FAILURES = (OSError, sqlite3.Error, DamagedError, NewerVersionError)


class Storage:
    def __init__(self, folder: Path) -> None:
        self.notices: deque[str] = deque()  # For the player, each given once.
        self._file = SaveFile(folder)
        self._complained = False
        self._contents = self._load()
        self._written_records = dict(self._contents.records)
        self._queue: Queue[Statement | None] = Queue()
        self._writer = threading.Thread(target=self._write_until_closed, name="saves", daemon=True)
        self._writer.start()

    @property
    def settled(self) -> bool:
        """Whether every queued write has finished or failed."""
        return self._queue.unfinished_tasks == 0

    @property
    def records(self) -> dict[tuple[str, str], int]:
        return dict(self._written_records)

    def record(self, mode: str, level: str) -> int:
        """A new record shows here only once it is written, so no screen can announce it too early."""
        return self._written_records.get((mode, level), 0)

    def offer(self, mode: str, level: str, score: int) -> None:
        if score > self._contents.records.get((mode, level), 0):
            self._contents.records[mode, level] = score
            self._queue.put((savefile.RAISE_RECORD, (mode, level, score)))

    def stars(self, level: str) -> int:
        return self._contents.stars.get(level, 0)

    def award(self, level: str, stars: int) -> None:
        if stars > self.stars(level):
            self._contents.stars[level] = stars
            self._queue.put((savefile.RAISE_STARS, (level, stars)))

    def get(self, name: str) -> Any:
        """What was last put under this name, or None."""
        try:
            return json.loads(self._contents.entries[name])
        except (KeyError, TypeError, ValueError):
            return None

    def put(self, name: str, value: object) -> None:
        self._contents.entries[name] = text = json.dumps(value)
        self._queue.put((savefile.SET_ENTRY, (name, text)))

    def close(self) -> None:
        if self._writer.is_alive():
            self._queue.put(None)
            self._writer.join()

    def _load(self) -> Contents:
        try:
            try:
                return self._file.load()
            except DamagedError:
                contents, news = self._file.recover()
                self.notices.append(news)
                return contents
        except _FAILURES as error:
            self._complain(error)
            return Contents()

    def _write_until_closed(self) -> None:
        # The latest for each row. They are kept after a failure, for when the disk has room again.
        unwritten: dict[object, Statement] = {}
        backup_due = closing = False
        while not closing:
            batch = self._take_batch(_QUIET_BEFORE_BACKUP if backup_due else None)
            closing = None in batch
            statements = [statement for statement in batch if statement]
            unwritten |= {(sql, values[:-1]): (sql, values) for sql, values in statements}
            try:
                if unwritten:
                    self._file.write(unwritten.values())
                    unwritten, backup_due = {}, True
                if backup_due and (closing or not batch):
                    self._file.back_up()
                    backup_due = False
            except _FAILURES as error:
                self._complain(error)
                backup_due = False
            for statement, values in statements:
                if statement is savefile.RAISE_RECORD:
                    self._written_records[str(values[0]), str(values[1])] = int(values[2])
            for _ in batch:
                self._queue.task_done()

    def _take_batch(self, timeout: float | None) -> list[Statement | None]:
        batch = []
        try:
            batch.append(self._queue.get(timeout=timeout))
            while True:
                batch.append(self._queue.get_nowait())
        except Empty:
            return batch

    def _complain(self, error: Exception) -> None:
        if self._complained:
            return
        self._complained = True
        if isinstance(error, NewerVersionError):
            self.notices.append(
                "Your saves are from a newer Spitty Frog and are left alone. Update to use them."
            )
        else:
            cause = getattr(error, "strerror", None) or str(error) or "the file is damaged"
            self.notices.append(f"Can't save in {self._file.path.parent} ({cause}). You can still play.")
