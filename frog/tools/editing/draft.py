"""A level as it is being edited: its text, its undo history, and its file."""

import os
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from frog.content.levelfile import splice, write
from frog.content.levelfile.document import Document, decode, file_error, read_bytes, read_text
from frog.content.levelfile.findings import Where
from frog.content.levelfile.problems import LevelError
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.rules.level import MarbleLevel
from frog.modes import mode_of
from frog.modes.loading import inspect

_MOST_UNDONE = 300


class Draft:
    """`file` always has the text's fields. `level` is the last one that had no errors."""

    file: MarbleFile
    level: MarbleLevel

    def __init__(self, path: Path) -> None:
        self.path = path
        self._undone: list[str] = []
        self._done: list[str] = []
        self._gesture: object = None
        self._read()

    @property
    def text(self) -> str:
        return self._document.text

    @property
    def unsaved(self) -> bool:
        return self.text != self._saved_text

    @property
    def changed_on_disk(self) -> bool:
        try:
            return read_bytes(self.path) != self._on_disk
        except LevelError:
            return self.path.exists()

    def reload(self) -> None:
        """Take what is on disk, as a step that can be undone. Raises LevelError."""
        before = self.text
        self._read()
        self._done.append(before)
        self._undone, self._gesture = [], None

    def save(self) -> None:
        """In the encoding and with the line ends that it came in. Raises OSError."""
        data = self._encoded()
        write.replace(self.path, data)
        self._on_disk, self._saved_text, self._gesture = data, self.text, None

    def save_aside(self) -> Path:
        """Save a rescue copy beside the file, when the game ends with unsaved changes. Raises OSError."""
        copy = self._aside(len(self.copies_aside()) + 1)
        write.replace(copy, self._encoded())
        return copy

    def copies_aside(self) -> list[Path]:
        """Oldest first."""
        return list(takewhile(os.path.exists, map(self._aside, count(1))))

    def restore(self, copy: Path) -> None:
        """As a change that can be undone. Raises LevelError."""
        self._change(read_text(copy), None)

    def move(self, where: Where, pair: tuple[float, float], gesture: object = None) -> None:
        """Changes that share a `gesture`, as those of one drag do, are undone together."""
        self._change(splice.put_pair(self._document, where, pair), gesture)

    def insert(self, where: Where, index: int, value: Any, gesture: object = None) -> None:
        self._change(splice.insert(self._document, where, index, value), gesture)

    def put(self, where: Where, value: Any, gesture: object = None) -> None:
        self._change(splice.put(self._document, where, value), gesture)

    def remove(self, where: Where, gesture: object = None) -> None:
        self._change(splice.remove(self._document, where), gesture)

    def undo(self) -> None:
        self._step_history(self._done, self._undone)

    def redo(self) -> None:
        self._step_history(self._undone, self._done)

    def _aside(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.name}.unsaved{number if number > 1 else ''}")

    def _step_history(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.text)
            self._adopt(source.pop())
            self._gesture = None

    def _change(self, text: str, gesture: object) -> None:
        """Raises LevelError, and changes nothing, if a field would pass its limit."""
        if text == (before := self.text):
            return
        self._adopt(text)
        if gesture is None or gesture is not self._gesture:
            self._done = [*self._done[-_MOST_UNDONE:], before]
        self._undone, self._gesture = [], gesture

    def _adopt(self, text: str, playable: bool = False) -> None:
        document = Document(text, str(self.path))
        inspection = inspect(document)
        if inspection.file is None or playable:
            inspection.playable()
        if not isinstance(inspection.file, MarbleFile):
            mode = mode_of(inspection.playable())
            raise file_error(self.path, f"{mode.name} levels are edited as text; `frog play` shows each save")
        self._document, self.inspection, self.file = document, inspection, inspection.file
        if isinstance(inspection.level, MarbleLevel):
            self.level = inspection.level

    def _read(self) -> None:
        data = read_bytes(self.path)
        text, encoding = decode(data)
        self._adopt(text, playable=True)
        self._on_disk, self._saved_text, self._encoding = data, self.text, encoding
        self._newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"

    def _encoded(self) -> bytes:
        return self.text.replace("\n", self._newline).encode(self._encoding)
