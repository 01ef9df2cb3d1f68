"""Moves a file or a folder into place, with patience for a program that is reading it."""

import time
from pathlib import Path

_WAITS = 0.01, 0.02, 0.05, 0.1, 0.2, 0.3  # Seconds.


def move(source: Path, target: Path) -> None:
    """Replaces any file at `target`, in one step. Raises OSError.

    Windows refuses while either is open, and a virus scanner or an indexer briefly opens each new file.
    """
    for wait in _WAITS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    source.replace(target)
