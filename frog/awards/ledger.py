"""A player's totals, bests and medals. Changes gather here, so that no shot costs a write."""

import time
from collections import Counter

from frog.saves.storage import Storage

_ENTRY = "awards"


class Ledger:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._numbers = storage.numbers(_ENTRY)  # With what has not been flushed on top.
        self._added: Counter[str] = Counter()
        self._raised: dict[str, int] = {}

    def __getitem__(self, name: str) -> int:
        return self._numbers.get(name, 0)

    def add(self, name: str, amount: int) -> None:
        if amount > 0:
            self._numbers[name] = self[name] + amount
            self._added[name] += amount

    def offer(self, name: str, best: int) -> None:
        if best > self[name]:
            self._numbers[name] = self._raised[name] = best

    def collect(self, collection: str, item: object) -> None:
        self.offer(f"{collection}/{item}", 1)

    def collected(self, collection: str) -> int:
        return sum(name.startswith(f"{collection}/") for name in self._numbers)

    def earn(self, achievement: str) -> None:
        self.offer(f"earned/{achievement}", int(time.time()))

    def earned_at(self, achievement: str) -> int:
        """In seconds since the epoch, or 0."""
        return self[f"earned/{achievement}"]

    def flush(self) -> None:
        """Queue the changes for the saves' thread, and take in what another game has saved."""
        if self._added or self._raised:
            self._storage.tally(_ENTRY, dict(self._added), self._raised)
            self._added, self._raised = Counter(), {}
        self._numbers = self._storage.numbers(_ENTRY)
