"""Notices when a file is saved, whether it is written in place or renamed over."""

from pathlib import Path

_POLL_SECONDS = 0.05
_POLLS_MISSING = 8  # Some editors move the old file away a moment before they write the new one.


class FileWatcher:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._reported = self._seen = self._stamp()
        self._steady_polls = 0
        self._waited = 0.0

    def changed(self, seconds: float) -> bool:
        """True once for each save, when the writing has stopped."""
        self._waited += seconds
        if self._waited < _POLL_SECONDS:
            return False
        self._waited, stamp = 0, self._stamp()
        self._steady_polls = self._steady_polls + 1 if stamp == self._seen else 0
        self._seen = stamp
        if stamp == self._reported or self._steady_polls < (1 if stamp and stamp[0] else _POLLS_MISSING):
            return False
        self._reported = stamp
        return True

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
