"""A scene of small controls, which is laid out afresh after each change, and can be typed in."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pyglet.window import key as keys

from frog.content.levelfile.problems import LevelError
from frog.core.geometry import Point
from frog.engine.input.bindings import Action, Bindings
from frog.engine.ui.plates import Box
from frog.engine.ui.text_entry import TextEntry
from frog.engine.ui.widgets import Button
from frog.screens.dialog import ButtonScene
from frog.screens.editor.bindings import TYPING, Edit
from frog.screens.editor.widgets import Follower, TextBox, Widget, label, nothing
from frog.screens.services import Services
from frog.tools.editing.draft import RefusedError

_DOUBLE_CLICK = 0.35  # Seconds.


@dataclass
class _Typing:
    box: TextBox
    entry: TextEntry


class FormScene(ButtonScene):
    holds_work = True
    idle_bindings = ButtonScene.bindings  # For when nothing is being typed.

    def __init__(self, services: Services, back: Callable[[], None]) -> None:
        self.services = services
        self.pointer: Point = (-1, -1)
        self.faults: dict[Hashable, str] = {}  # Why the last change was refused, by its control's key.
        self._typing: _Typing | None = None
        self._follower: Follower | None = None
        self._clicked: tuple[Point, float] = (-1, -1), 0
        self._time = 0.0
        super().__init__(services.sound, [label("", Box(0, 0, 0, 0))], back)
        self.buttons.shows_focus = False
        self.refresh()

    def lay_out(self) -> list[Button]:
        raise NotImplementedError

    def perform(self, action: Hashable) -> None:
        """Any action that is neither typing nor a click on a control."""
        if action is Action.BACK:
            self._back()

    def confirm(self) -> None:
        """Enter has been pressed in a box, and its text was taken."""

    @property
    def bindings(self) -> Bindings:  # type: ignore[override]
        return TYPING if self._typing else self.idle_bindings

    @property
    def hovered(self) -> Button | None:
        return next((each for each in self.buttons.buttons if each.contains(*self.pointer)), None)

    @property
    def typing_in(self) -> TextBox | None:
        return self._typing.box if self._typing else None

    def refresh(self) -> None:
        self.buttons.replace(self.lay_out())
        for box in self._boxes():
            box.faulty = box.key in self.faults
            if self._typing and box.key == self._typing.box.key:
                self._typing.box, box.entry = box, self._typing.entry
        if self._typing and self._typing.box not in self.buttons.buttons:
            self.settle()

    def attempt(self, key: Hashable, change: Callable[[], object]) -> bool:
        """Whether it was made. If not, `faults` says why."""
        self.faults = {}
        try:
            change()
        except RefusedError as error:
            self.faults[key] = error.args[0]  # str() would leave it in English.
        except LevelError as error:
            self.faults[key] = error.problems[0].message
        return not self.faults

    def start_typing(self, box: TextBox) -> None:
        self._typing = _Typing(box, box.new_entry())
        self.refresh()

    def settle(self) -> bool:
        """Stop typing, and take what was typed. False if that was refused."""
        typing, self._typing = self._typing, None
        if not typing:
            return True
        box, text = typing.box, typing.entry.text
        taken = self.attempt(box.key, partial(box.commit, text) if text != box.text else nothing)
        self.refresh()
        return taken

    def hide(self) -> None:
        self._follower = None
        self.settle()

    def lose_focus(self) -> None:
        """The button's release may go to another window."""
        self._follower = None

    def update(self, seconds: float) -> None:
        self._time += seconds

    def point(self, x: float, y: float) -> None:
        moved, self.pointer = (x, y) != self.pointer, (x, y)
        if not self._follower:
            super().point(x, y)
        elif moved:
            self._follower(self.pointer)
            self.refresh()

    def type_text(self, text: str) -> None:
        if self._typing and text not in "\r\n\t":
            self._typing.entry.write(text)

    def move_caret(self, motion: int, selecting: bool) -> None:
        if self._typing:
            self._typing.entry.move(motion, selecting)

    def action_down(self, action: Hashable) -> None:
        if action is Action.OTHER:
            return
        self._follower = None
        if action in (Action.CLICK, Edit.SHIFT_CLICK, Edit.DELETE_AT_POINTER):
            self._press(action)
        elif not (self._typing and self._types(self._typing, action)):
            self.settle()
            self.perform(action)
        self.refresh()

    def action_up(self, action: Hashable) -> None:
        if action is Action.CLICK:
            self._follower = None
            super().action_up(action)
            self.refresh()
            self.point(*self.pointer)

    def _press(self, action: Hashable) -> None:
        target, shift = self.hovered, action is Edit.SHIFT_CLICK
        if isinstance(target, TextBox):
            self._press_box(target, shift)
            return
        if not self.settle() and not target:
            return
        if not target:
            self.perform(action)
        elif action is Edit.DELETE_AT_POINTER:
            if isinstance(target, Widget):
                target.erase()
        elif isinstance(target, Widget) and target.grab:
            self._follower = target.grab(self.pointer, shift)
        else:
            self.buttons.action_down(Action.CLICK)

    def _press_box(self, box: TextBox, shift: bool) -> None:
        (place, time), self._clicked = self._clicked, (self.pointer, self._time)
        if fresh := not self._typing or self._typing.box is not box:
            self.settle()
            self.start_typing(next((each for each in self._boxes() if each.key == box.key), box))
        if not (typing := self._typing):
            return
        if (fresh and box.short) or (place == self.pointer and self._time - time < _DOUBLE_CLICK):
            typing.entry.select_all()
            return

        def place_caret(at: Point, selecting: bool = True) -> None:
            typing.entry.point(at[0] - typing.box.text_left(typing.entry.in_view), selecting)

        place_caret(self.pointer, shift and not fresh)
        self._follower = place_caret

    def _types(self, typing: _Typing, action: Hashable) -> bool:
        """Whether the action was one for the text."""
        entry = typing.entry
        match action:
            case Edit.CHOOSE_ALL:
                entry.select_all()
            case Edit.COPY | Edit.CUT if entry.selected:
                self.services.copy(entry.selected)
                if action is Edit.CUT:
                    entry.move(keys.MOTION_DELETE, selecting=False)
            case Edit.COPY | Edit.CUT:
                pass
            case Edit.PASTE:
                entry.write(self.services.paste())
            case Edit.UNDO if entry.text != typing.box.text:
                typing.entry, self.faults = typing.box.new_entry(), {}
            case Action.BACK:
                self._typing, self.faults = None, {}
            case Action.CONFIRM | Edit.CHOOSE_NEXT | Edit.CHOOSE_PREVIOUS:
                self._finish(typing, action)
            case _:
                return False
        return True

    def _finish(self, typing: _Typing, action: Hashable) -> None:
        """What was refused stays, to be mended."""
        if not self.settle():
            self._typing = typing
        elif action is Action.CONFIRM:
            self.confirm()
        elif boxes := self._boxes():
            place = next((place for place, box in enumerate(boxes) if box.key == typing.box.key), 0)
            self.start_typing(boxes[(place + (1 if action is Edit.CHOOSE_NEXT else -1)) % len(boxes)])

    def _boxes(self) -> list[TextBox]:
        return [button for button in self.buttons.buttons if isinstance(button, TextBox)]
