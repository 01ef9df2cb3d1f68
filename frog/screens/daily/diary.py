"""A player's daily results. They are kept by date, whatever board a later release makes of it."""

from datetime import date, timedelta
from typing import NamedTuple

from frog.modes import DEFAULT_MODE
from frog.saves.changes import LevelKey
from frog.saves.storage import Storage

FIRST_DAY = date(2026, 1, 1)
_ON_TIME = "dailies won on the day"


def today() -> date:
    return date.today()


def key_of(day: date) -> LevelKey:
    return LevelKey(f"daily/{day}", f"daily/{day}.json", goes_by_path=False)


class DayResult(NamedTuple):
    score: int
    stars: int
    is_late: bool  # It has been won, but only after its day.


class Diary:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        saved = storage.get(_ON_TIME)
        self._on_time = set(saved) if isinstance(saved, dict) else set()

    def result(self, day: date) -> DayResult:
        level = key_of(day).id
        stars = self._storage.stars(level)
        is_late = stars > 0 and str(day) not in self._on_time
        return DayResult(self._storage.record(DEFAULT_MODE.id, level), stars, is_late)

    def streak(self, until: date) -> int:
        """Days in a row that were won on the day. The last may still be to play."""
        day, count = until - timedelta(str(until) not in self._on_time), 0
        while str(day) in self._on_time:
            day, count = day - timedelta(1), count + 1
        return count

    def note_won_on_time(self, day: date) -> None:
        self._on_time.add(str(day))
        self._storage.put_fields(_ON_TIME, {str(day): True})
