"""The dialog in which a player's name is typed."""

import unicodedata
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto

from pyglet.window import key

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.art.palettes import in_palette
from frog.engine.input.bindings import Action, Bindings, Key, Pad, Rows
from frog.engine.input.defaults import MENUS
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.text_entry import TextEntry
from frog.saves import names
from frog.saves.names import LONGEST_NAME, NameFault
from frog.screens.dialog import ButtonScene
from frog.screens.players import keyboard
from frog.screens.services import Services


class _Edit(Enum):
    ACCEPT = auto()
    ERASE = auto()
    SPACE = auto()
    PASTE = auto()
    SELECT_ALL = auto()


_TYPING: Rows = {
    # These type, or move the caret.
    Action.OTHER: [Key(symbol) for symbol in (key.SPACE, key.LEFT, key.RIGHT, key.UP, key.DOWN, key.TAB)],
    _Edit.ACCEPT: [Key(key.ENTER), Key(key.NUM_ENTER), Pad("start")],
    _Edit.ERASE: [Pad("x")],
    _Edit.SPACE: [Pad("y")],
    _Edit.PASTE: [Key(key.V, ctrl=True)],
    _Edit.SELECT_ALL: [Key(key.A, ctrl=True)],
}
_FAULTS = {
    NameFault.EMPTY: tr("A name needs at least one letter."),
    NameFault.TOO_LONG: tr("A name can have up to {longest} characters.", longest=LONGEST_NAME),
    NameFault.TAKEN: tr("Another player has that name."),
}
_X = WIDTH / 2
_FIELD = Box(_X, 184, keyboard.WIDTH, 76)
_TEXT_LEFT, _TEXT_ROOM, _TEXT_SIZE = _X - _FIELD.width / 2 + 88, _FIELD.width - 190, 34


class NamingScene(ButtonScene):
    bindings = Bindings(MENUS, _TYPING)

    def __init__(
        self,
        services: Services,
        title: str,
        name: str,
        color: str,
        taken: Sequence[str],
        accept: Callable[[str], None],
    ) -> None:
        self._services, self._title, self._color = services, title, color
        self._taken, self._accept = taken, accept
        self._entry = TextEntry(name, _TEXT_SIZE, _TEXT_ROOM)
        self._keyboard = keyboard.Keyboard(_X, 270, self._write, self._erase)
        self._fault: NameFault | None = None
        self._since_edit = 0.0
        answers = widgets.row([(tr("Cancel"), services.stack.pop), (tr("OK"), self._finish)], _X, 594, 240)
        super().__init__(services.sound, [*self._keyboard.keys, *answers], services.stack.pop)

    def update(self, seconds: float) -> None:
        self._since_edit += seconds

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(_X, HEIGHT / 2, 840, 640))
        canvas.text(self._title, _X, 100, 44, style.GOLD, room=_FIELD.width)
        self._draw_field(canvas)
        self.buttons.shows_focus = self._services.stack.on_gamepad
        if self._fault:
            canvas.text(_FAULTS[self._fault], _X, 245, 19, style.ROSE, room=_FIELD.width)
        else:
            advice = (
                tr("X erases, Y is a space, and Start is OK.")
                if self.buttons.shows_focus
                else tr("Type a name, or click its letters.")
            )
            canvas.text(advice, _X, 245, 19, style.MINT, room=_FIELD.width)
        super().draw(canvas)

    def action_down(self, action: Hashable) -> None:
        match action:
            case _Edit.ACCEPT:
                self._services.sound.play("press")
                self._finish()
            case _Edit.ERASE:
                self._erase()
            case _Edit.SPACE:
                self._write(" ")
            case _Edit.PASTE:
                self._write(names.tidied(self._services.paste()))
            case _Edit.SELECT_ALL:
                self._entry.select_all()
            case _:
                super().action_down(action)

    def turn_page(self, way: int) -> None:
        self._keyboard.turn(way)

    def type_text(self, text: str) -> None:
        if text not in "\r\n\t":
            self._write(text)

    def move_caret(self, motion: int, selecting: bool) -> None:
        self._entry.move(motion, selecting)
        self._edited(None)

    def _erase(self) -> None:
        self.move_caret(key.MOTION_BACKSPACE, selecting=False)

    def _write(self, text: str) -> None:
        """As much of it as there is room for."""
        entry = self._entry
        if text.isspace() and not min(entry.anchor, entry.caret):
            return  # No name starts with one, and it may be the press that opened this dialog.
        for letter in text:
            start, end = sorted((entry.anchor, entry.caret))
            longer = unicodedata.normalize("NFC", entry.text[:start] + letter + entry.text[end:])
            if names.is_too_long(longer):
                self._edited(NameFault.TOO_LONG)
                return
            entry.write(letter)
        self._edited(None)

    def _edited(self, fault: NameFault | None) -> None:
        self._fault, self._since_edit = fault, 0
        self._keyboard.shift(self._entry.text[: self._entry.caret][-1:] in ("", " "))

    def _finish(self) -> None:
        name = names.tidied(self._entry.text)
        self._fault = names.fault_in(name, self._taken)
        if not self._fault:
            self._services.stack.pop()
            self._accept(name)

    def _draw_field(self, canvas: Canvas) -> None:
        entry, y = self._entry, _FIELD.y
        plates.frame(canvas, "card-well", _FIELD)
        canvas.sprite(Layer.TOP, in_palette("frog-portrait", self._color), _TEXT_LEFT - 44, y, 0.85)
        anchor, caret = (_TEXT_LEFT + entry.offset(index) for index in (entry.anchor, entry.caret))
        if entry.selected:
            plates.frame(
                canvas, "bar-fill", Box((anchor + caret) / 2, y, abs(caret - anchor) + 24, 54), style.SKY, 0.5
            )
        canvas.text(entry.in_view, _TEXT_LEFT, y, _TEXT_SIZE, align=LEFT)
        if not entry.selected and self._since_edit % 1 < 0.6:
            canvas.text("|", caret + 3, y - 2, _TEXT_SIZE, style.GOLD)
        count = f"{names.length(entry.text)}/{LONGEST_NAME}"
        canvas.text(count, _X + _FIELD.width / 2 - 20, y, 19, style.MINT, align=RIGHT)
