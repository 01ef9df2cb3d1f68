"""The keys on the screen, for typing with a mouse or a gamepad."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from frog.core.messages import tr
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button

# Each has four rows of ten, under the label of the key that brings it up.
_ALPHABETS = {
    "ABC": "abcdefghijklmnopqrstuvwxyz-'.!1234567890",
    "ÀÑÜ": "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßąćčęłńřšźž",
    "АБВ": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў-'",
    "ΑΒΓ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ-'.!",
}
_COLUMNS, _WIDE, _TALL, _GAP = 10, 72, 54, 6
WIDTH = _COLUMNS * _WIDE - _GAP


@dataclass(eq=False)
class KeyButton(Button):
    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x, y)

    def draw(self, canvas: Canvas, art: str) -> None:
        shade = {"button": 225, "button-pressed": 170}.get(art, 255)
        face = "editor-key-lit" if art == "button-focus" else "editor-key"
        plates.frame(canvas, face, self.box, (shade, shade, shade))
        room = self.box.width - 16
        canvas.fitted_text(
            self.label,
            self.box.x,
            self.box.y - 2,
            self.size,
            style.GOLD if self.lit else style.CREAM,
            room=room,
        )


class Keyboard:
    def __init__(self, x: float, top: float, write: Callable[[str], None], erase: Callable[[], None]) -> None:
        self._left, self._top = x - _COLUMNS * _WIDE / 2, top
        self._alphabet, self._write = 0, write
        self._letters = [
            KeyButton("", partial(self._type, place), self._box(place % _COLUMNS, place // _COLUMNS), 26)
            for place in range(4 * _COLUMNS)
        ]
        self._shift = KeyButton(tr("Shift"), lambda: self.shift(not self._shift.lit), self._box(0, 4, 2), 22)
        self._switch = KeyButton("", partial(self.turn, 1), self._box(2, 4, 2), 22)
        space = KeyButton(tr("Space"), partial(write, " "), self._box(4, 4, 4), 22)
        self.keys = [
            *self._letters,
            self._shift,
            self._switch,
            space,
            KeyButton(tr("Erase"), erase, self._box(8, 4, 2), 22),
        ]
        self.shift(True)

    def shift(self, capitals: bool) -> None:
        self._shift.lit = capitals
        labels, alphabets = list(_ALPHABETS), list(_ALPHABETS.values())
        self._switch.label = labels[(self._alphabet + 1) % len(labels)]
        for key, letter in zip(self._letters, alphabets[self._alphabet], strict=True):
            key.label = letter.upper() if capitals and len(letter.upper()) == 1 else letter

    def turn(self, way: int) -> None:
        """To another alphabet."""
        self._alphabet = (self._alphabet + way) % len(_ALPHABETS)
        self.shift(self._shift.lit)

    def _type(self, place: int) -> None:
        self._write(self._letters[place].label)

    def _box(self, column: int, row: int, span: int = 1) -> Box:
        x, y = self._left + _WIDE * (column + span / 2), self._top + _TALL * (row + 0.5)
        return Box(x, y, _WIDE * span - _GAP, _TALL - _GAP)
