"""Changes that the save file would not take before the game ended. They wait beside it for the next game."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from frog.saves.players import Owned
from frog.system.moving import move

if TYPE_CHECKING:
    from pydantic import TypeAdapter


class UnsavedChanges:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken: list[Path] = []

    def take(self) -> list[Owned]:
        """Those of earlier games, oldest first. Their files stay until `discard`."""
        changes: list[Owned] = []
        with suppress(OSError):
            for path in sorted(self._folder.glob("saves.unsaved-*.json")):
                with suppress(OSError, ValueError):
                    changes += _format().validate_json(path.read_bytes())
                    self._taken.append(path)
        return changes

    def discard(self) -> None:
        """Those that were taken are safe elsewhere."""
        while self._taken:
            with suppress(OSError):
                self._taken.pop().unlink()

    def leave(self, changes: list[Owned]) -> None:
        """In place of those that were taken. A disk that refuses this too has been reported already."""
        draft = self._folder / f"saves.unsaved-{time.time_ns()}-{os.getpid()}.tmp"
        with suppress(OSError, ValueError):
            draft.write_bytes(_format().dump_json(changes))
            move(draft, draft.with_suffix(".json"))
            self.discard()


def _format() -> "TypeAdapter[list[Owned]]":
    from pydantic import TypeAdapter  # Only now: few games ever need it.

    return TypeAdapter(list[Owned])
