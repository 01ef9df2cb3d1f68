"""Records, progress and settings. A thread writes them at once, so that no frame waits for the disk."""

import json
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any
from uuid import uuid4

from frog.core.messages import tr
from frog.saves.changes import (
    Change,
    Contents,
    Erase,
    FollowLevel,
    LevelKey,
    MoveRun,
    RaiseRecord,
    RaiseStars,
    SetEntry,
    SetFields,
    Tally,
)
from frog.saves.players import PROFILE, Owned, Owner, Player, Remove, Saves, Visit, erases
from frog.saves.progress import Run
from frog.saves.savefile import FAILURES, LockedError, NewerVersionError, SaveFile
from frog.saves.unsaved import UnsavedChanges

# In seconds.
_QUIET_BEFORE_BACKUP = 1.0
_PATIENCE = 1.0  # A lock that lifts sooner, such as another game's write, is not a problem.
_RETRY_LOCKED = 0.1
_RETRY_REFUSED = 5.0


class Storage:
    """It shows one player's part of what was last read, with this game's unwritten changes on top."""

    def __init__(self, folder: Path, player: str = "") -> None:
        """`player` is a name. Without one, it is whoever played last."""
        self.notices: deque[str] = deque()  # For the player, each given once.
        self.problem = ""  # The notice that says why the file can't be used, for as long as that is so.
        self.error: Exception | None = None  # What the last try to use the file ended in.
        self.loaded = False  # Whether the file has been read. Until then, it is tried again and again.
        self.revision = 0  # Goes up when the file brings something that this game did not know.
        self._file, self._unsaved = SaveFile(folder, self.notices.append), UnsavedChanges(folder)
        self._told: set[str] = set()
        self._source, self._serials = uuid4().hex, count(1)  # Of its tallies.
        self._failing_since: float | None = None
        self._backup_due = self._closing = False
        self._state = threading.Condition()  # Guards the fields below, and those that `_show` sets.
        self._owner = Owner(uuid4().hex, player) if player else Owner()
        self._pending = self._unsaved.take()
        self._failed = 0  # How many of the pending changes have been tried in vain.
        self._saves = Saves().after(self._pending)
        self._written = self._saves.after(())  # Without the changes that have yet to be tried.
        self._show()
        self._sync([])
        self._writer = threading.Thread(target=self._write_until_closed, name="saves", daemon=True)
        self._writer.start()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def settled(self) -> bool:
        """Whether the first read and every queued write have finished or failed."""
        with self._state:
            return self._failed == len(self._pending) and (self.loaded or bool(self.problem))

    @property
    def player(self) -> Player:
        return self._player

    @property
    def players(self) -> list[Player]:
        """Those who have anything saved, the oldest first."""
        with self._state:
            return self._saves.players

    def visit(self) -> None:
        """Make this player the last to have played, and a new one if nobody has the name."""
        self._queue(Visit(self._owner.name, time.time()))

    def switch_to(self, player_id: str) -> None:
        self._become(Owner(player_id))

    def add_player(self, name: str) -> None:
        """And switch to them. If somebody has the name already, it only switches."""
        with self._state:
            if self.player not in self.players:
                self.visit()  # A first player who has saved nothing yet stays in the list.
            self._become(Owner(uuid4().hex, name))

    def describe_player(self, player_id: str, **profile: str) -> None:
        """Set a `name`, a `color`, or both."""
        self._queue(SetFields(PROFILE, dict(profile)), Owner(player_id))

    def remove_player(self, player_id: str) -> None:
        """From the backup too. If it is this one, the last to have played before takes over."""
        with self._state:
            self._queue(Remove(), Owner(player_id))
            if self._saves.find(self._owner) == player_id:
                self._become(Owner())

    @property
    def records(self) -> dict[tuple[str, str], int]:
        return dict(self._shown_records)

    def record(self, mode: str, level: str) -> int:
        """A new record shows here only once it is written, so no screen can announce it too early."""
        return self._shown_records.get((mode, level), 0)

    def offer(self, mode: str, level: str, score: int) -> None:
        if score > self._contents.records.get((mode, level), 0):
            self._queue(RaiseRecord(mode, level, score))

    def stars(self, level: str) -> int:
        return self._contents.stars.get(level, 0)

    def award(self, level: str, stars: int) -> None:
        if stars > self.stars(level):
            self._queue(RaiseStars(level, stars))

    @property
    def paths(self) -> dict[str, str]:
        """Where each level that is in no pack was last seen, by its id."""
        return self._contents.paths

    def follow(self, key: LevelKey) -> None:
        """Say that a level has been seen. Before the file is read, there is no telling if that is news."""
        with self._state:
            change = FollowLevel(key)
            was_just_queued = Owned(self._owner, change) in self._pending[-1:]
            if change.is_news(self._contents) or not (self.loaded or was_just_queued):
                self._queue(change)

    def get(self, name: str) -> Any:
        """What was last put under this name, or None."""
        return self._contents.get(name)

    def texts(self, prefix: str) -> dict[str, str]:
        """The JSON of each entry whose name begins so, by the rest of its name."""
        entries = self._contents.entries.items()
        return {name.removeprefix(prefix): text for name, text in entries if str(name).startswith(prefix)}

    def put(self, name: str, value: object) -> None:
        self._queue(SetEntry(name, json.dumps(value)))

    def put_fields(self, name: str, fields: dict[str, object]) -> None:
        """The entry's other fields stay as they are, whoever set them."""
        self._queue(SetFields(name, fields))

    def numbers(self, name: str) -> dict[str, int]:
        """What has been tallied under this name."""
        return self._contents.numbers(name)

    def tally(self, name: str, added: dict[str, int], raised: dict[str, int]) -> None:
        """What another open game adds meanwhile counts too."""
        self._queue(Tally(name, added, raised, self._source, next(self._serials)))

    def put_run(self, name: str, before: Run, after: Run, levels: list[str]) -> None:
        """Unless the saved run is no longer `before`, and has come further through `levels`."""
        self._queue(MoveRun(name, replace(before), replace(after), levels))

    def erase(self, keep: list[str]) -> None:
        """All of this player's but these entries and the profile, from the backup too."""
        self._queue(Erase([*keep, PROFILE]))

    def wait(self) -> None:
        """Until it is settled."""
        with self._state:
            self._state.wait_for(lambda: self.settled)

    def close(self) -> None:
        """It doesn't wait for a lock. What can't be written now is left for the next game."""
        with self._state:
            self._closing = True
            self._state.notify_all()
        self._writer.join()

    def _become(self, owner: Owner) -> None:
        with self._state:
            self._owner = owner
            self.visit()
            self.revision += 1

    def _queue(self, change: Change | Visit | Remove, owner: Owner | None = None) -> None:
        with self._state:
            self._saves.apply(owned := Owned(owner or self._owner, change))
            if erases([owned]):
                self._written.apply(owned)
            self._pending.append(owned)
            self._show()
            self._state.notify_all()

    def _show(self) -> None:
        """Once the file has been read, the player is known, and stays whoever else plays meanwhile."""
        player = Owner(self._saves.find(self._owner))
        if self.loaded and player.id in self._saves.contents:
            self._owner = player
        self._contents: Contents = self._saves.of(player)
        self._player = Player.restored(player.id, self._contents.get(PROFILE))
        self._shown_records = self._written.of(player).records

    def _write_until_closed(self) -> None:
        closing = False
        while not closing:
            with self._state:
                self._state.wait_for(lambda: self._closing or len(self._pending) > self._failed, self._rest())
                closing, batch = self._closing, list(self._pending)
            if batch or self.error:
                self._sync(batch)
            if self._backup_due and not self.error and (closing or not batch):
                self._back_up()
        if self.error and batch and not isinstance(self.error, NewerVersionError):
            self._unsaved.leave(batch)

    def _rest(self) -> float | None:
        """How long the thread may sleep if nothing is queued."""
        if self.error:
            return _RETRY_LOCKED if isinstance(self.error, LockedError) else _RETRY_REFUSED
        return _QUIET_BEFORE_BACKUP if self._backup_due else None

    def _sync(self, batch: list[Owned]) -> None:
        """Write the first of the pending changes, and take in what the file holds."""
        try:
            saved = self._file.update(batch)
        except FAILURES as error:
            self._fail(error, len(batch))
            return
        if erases(batch):
            self._unsaved.take()  # What other games have left since this one began goes too.
        if batch:
            self._backup_due = True
            self._unsaved.discard()
        with self._state:
            del self._pending[: len(batch)]
            saves = saved.after(self._pending)
            is_news = saves != self._saves or not self.loaded
            self._saves, self._failed, self.loaded = saves, 0, True
            self._written = saved.after(owned for owned in self._pending if erases([owned]))
            self._show()
            self.revision += is_news
            if self.problem and isinstance(self.error, LockedError):
                self._tell(tr("Your saves are free again, and your progress is up to date."))
            self.problem, self.error, self._failing_since = "", None, None
            self._state.notify_all()

    def _fail(self, error: Exception, tried: int) -> None:
        self.error, self._failing_since = error, self._failing_since or time.monotonic()
        if isinstance(error, LockedError) and time.monotonic() - self._failing_since < _PATIENCE:
            return
        with self._state:
            self.problem = self._describe(error)
            self._tell(self.problem)
            # Play goes on as if they were written.
            self._written = self._written.after(self._pending[:tried])
            self._show()
            self._failed = tried
            self._state.notify_all()

    def _back_up(self) -> None:
        try:
            with suppress(LockedError):  # It is still due.
                self._file.back_up()
                self._backup_due = False
        except FAILURES as error:
            self._backup_due = False
            if self.path.exists():  # A deleted one is restored by the next write, or the next game.
                folder, cause = self.path.parent, cause_of(error)
                self._tell(tr("Can't back up your saves in {folder} ({cause}).", folder=folder, cause=cause))

    def _describe(self, error: Exception) -> str:
        if isinstance(error, NewerVersionError):
            return tr("Your saves are from a newer Spitty Frog and are left alone. Update to use them.")
        if isinstance(error, LockedError):
            if self.loaded:
                return tr(
                    "Another program is using your saves. Play on: your progress will be saved "
                    "when it is done."
                )
            return tr(
                "Another program is using your saves. Play on: your progress will appear when it is done."
            )
        return tr(
            "Can't save in {folder} ({cause}). You can still play.",
            folder=self.path.parent,
            cause=cause_of(error),
        )

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
