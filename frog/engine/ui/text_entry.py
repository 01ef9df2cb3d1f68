"""One line of text as it is typed: its caret, its selection, and the part of it that is in view."""

import re
import unicodedata
from bisect import bisect_left

from pyglet.window import key

from frog.engine.text import fonts
from frog.engine.text.typefaces import LONGEST_TEXT

_WORD = re.compile(r"\w+|\S")
_JOINER = "\u200d"
_MOST_IN_VIEW = 120  # Characters, however narrow they are.


class TextEntry:
    def __init__(self, text: str, size: float, room: float) -> None:
        """All of it is selected at first. It is shown in `room` pixels, at this size."""
        self.text = text
        self.anchor, self.caret = 0, len(text)
        self._size, self._room = size, room
        self._first = 0  # In view.

    @property
    def selected(self) -> str:
        return self.text[min(self.anchor, self.caret) : max(self.anchor, self.caret)]

    @property
    def in_view(self) -> str:
        text = self.text[self._first : self._first + _MOST_IN_VIEW]
        return text[: fonts.fitting(text, self._size, self._room)]

    def offset(self, index: int) -> float:
        """From the left of what is in view."""
        return fonts.width(self.in_view[: max(0, index - self._first)], self._size)

    def write(self, text: str) -> None:
        """In the place of the selection. Line breaks and tabs become spaces; other controls go."""
        text = re.sub(r"\r\n|[\t\n\r\u2028\u2029]", " ", text[:LONGEST_TEXT])
        text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
        start, end = sorted((self.anchor, self.caret))
        text = text[: max(0, LONGEST_TEXT - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self._go(start + len(text), selecting=False)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move(self, motion: int, selecting: bool) -> None:
        """`motion` is one of pyglet's."""
        if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            if not self.selected:
                self.caret = self._step(-1 if motion == key.MOTION_BACKSPACE else 1)
            self.write("")
        elif motion in (key.MOTION_LEFT, key.MOTION_RIGHT):
            way, end = (-1, min) if motion == key.MOTION_LEFT else (1, max)
            collapses = self.selected and not selecting
            self._go(end(self.anchor, self.caret) if collapses else self._step(way), selecting)
        elif motion == key.MOTION_PREVIOUS_WORD:
            starts = [word.start() for word in _WORD.finditer(self.text, 0, self.caret)]
            self._go(starts[-1] if starts else 0, selecting)
        elif motion == key.MOTION_NEXT_WORD:
            word = _WORD.search(self.text, self.caret)
            self._go(word.end() if word else len(self.text), selecting)
        elif motion in (key.MOTION_BEGINNING_OF_LINE, key.MOTION_BEGINNING_OF_FILE):
            self._go(0, selecting)
        elif motion in (key.MOTION_END_OF_LINE, key.MOTION_END_OF_FILE):
            self._go(len(self.text), selecting)

    def point(self, offset: float, selecting: bool) -> None:
        """Put the caret so many pixels from the left of what is in view. Beyond either end, it scrolls."""
        last = self._first + len(self.in_view)
        stops = [index for index in range(self._first, last + 1) if self._is_stop(index)] or [self.caret]
        self.caret = min(stops, key=lambda index: abs(self.offset(index) - offset))
        self._go(self.caret if 0 <= offset <= self._room else self._step(1 if offset > 0 else -1), selecting)

    def _step(self, way: int) -> int:
        index = min(len(self.text), max(0, self.caret + way))
        while not self._is_stop(index):
            index += way
        return index

    def _is_stop(self, index: int) -> bool:
        """The caret never parts a letter from its accents, or the pieces of a joined emoji."""
        if not 0 < index < len(self.text):
            return True
        is_mark = unicodedata.category(self.text[index]).startswith("M")
        return not is_mark and _JOINER not in self.text[index - 1 : index + 1]

    def _go(self, index: int, selecting: bool) -> None:
        self.caret, self.anchor = index, self.anchor if selecting else index
        self._first = max(
            min(self._first, index, self._first_showing(len(self.text))), self._first_showing(index)
        )

    def _first_showing(self, index: int) -> int:
        """The earliest start from which the view reaches this far."""
        starts = range(max(0, index - _MOST_IN_VIEW), index + 1)
        return starts[bisect_left(starts, True, key=lambda start: self._fits(self.text[start:index]))]

    def _fits(self, text: str) -> bool:
        return fonts.width(text, self._size) <= self._room
