"""Buttons that work alike by mouse, keyboard and gamepad."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.audio.sound import Sound
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates
from frog.engine.ui.plates import Box
from frog.engine.ui.style import BODY, CREAM, GOLD, WHITE

_DIRECTIONS: dict[Hashable, tuple[int, int]] = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
}
_MARGIN = 12
_OVERLAP = 4  # Of two buttons' clear margins, in a column.
_SHADOW = 6  # The art's clear margin, which takes no clicks.


@dataclass(eq=False)
class Button:
    label: str
    action: Callable[[], None]
    box: Box
    size: float = BODY
    lit: bool = False  # The chosen one of a set, such as a tab.

    def contains(self, x: float, y: float) -> bool:
        return Box(*self.box[:2], self.box.width - 2 * _SHADOW, self.box.height - 2 * _SHADOW).contains(x, y)

    def click(self, x: float) -> None:
        self.action()

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        y = self.box.y + (1 if art == "button-pressed" else -2)
        color = GOLD if self.lit else CREAM if art == "button" else WHITE
        if self.lit:
            plates.frame(
                canvas, "bar", Box(self.box.x, y, self.box.width - 24, self.box.height - 26), opacity=0.8
            )
        room = self.box.width - 44
        canvas.text(
            self.label, self.box.x, y, fonts.size_to_fit(self.label, self.size, room), color, room=room
        )


@dataclass(eq=False, kw_only=True)
class Arrow(Button):
    way: int

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        canvas.sprite(Layer.TOP, "arrow", self.box.x, self.box.y - 2, stretch=(self.way, 1))


@dataclass(eq=False, kw_only=True)
class Option(Button):
    """A value between two arrows. Left and Right turn it, and so does a click on either side of it."""

    value: Callable[[], str]
    turn: Callable[[int], None]
    can_turn: Callable[[int], bool]

    @property
    def _middle(self) -> float:
        return self.box.x + self.box.width / 2 - 130

    def click(self, x: float) -> None:
        self.turn(1 if x > self._middle else -1)

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        y = self.box.y - 2
        canvas.text(
            self.label,
            self.box.x - self.box.width / 2 + 36,
            y,
            self.size,
            align=LEFT,
            room=self.box.width - 270,
        )
        canvas.text(self.value(), self._middle, y, self.size, GOLD, room=124)
        for way in (-1, 1):
            x, opacity = self._middle + 76 * way, 1 if self.can_turn(way) else 0.3
            canvas.sprite(Layer.TOP, "arrow", x, y, 0.7, stretch=(way, 1), opacity=opacity)


Choice = tuple[str, Callable[[], None]]


def column(
    choices: Sequence[Choice], x: float, top: float, width: float = 320, height: float = 70
) -> list[Button]:
    """`top` is the first button's middle. They get shorter if they would run off the screen."""
    height = min(height, (HEIGHT - _MARGIN - top + _OVERLAP * (len(choices) - 1)) / (len(choices) - 0.5))
    return [
        Button(*choice, Box(x, top + (height - _OVERLAP) * place, width, height), min(BODY, height / 2))
        for place, choice in enumerate(choices)
    ]


def row(
    choices: Sequence[Choice], x: float, y: float, width: float = 220, room: float = WIDTH
) -> list[Button]:
    """They get narrower if together they would be wider than `room`."""
    width = min(width, room / len(choices))
    left = x - width * (len(choices) - 1) / 2
    return [Button(*choice, Box(left + width * place, y, width, 70)) for place, choice in enumerate(choices)]


def page_turners(
    turn: Callable[[int], None], page: int, pages: int, x: float, y: float, apart: float
) -> list[Button]:
    return [
        Arrow(label, partial(turn, way), Box(x + way * apart, y, 92, 70), way=way)
        for label, way in ((tr("Previous"), -1), (tr("Next"), 1))
        if 0 <= page + way < pages
    ]


class Buttons:
    def __init__(self, buttons: Sequence[Button], sound: Sound) -> None:
        self.buttons = list(buttons)
        self.focused = self.buttons[0]
        self.shows_focus = True
        self._pointer_x = 0.0
        self._sound = sound
        self._hovered: Button | None = None
        self._pressed: Button | None = None

    def replace(self, buttons: Sequence[Button]) -> None:
        """Focus and hover pass to the new buttons that are in the same places."""

        def successor(old: Button | None) -> Button | None:
            return next((button for button in buttons if old and button.box == old.box), None)

        self.buttons, self.focused = list(buttons), successor(self.focused) or buttons[0]
        self._hovered, self._pressed = successor(self._hovered), successor(self._pressed)

    def focus_at(self, box: Box) -> None:
        self.focused = next((button for button in self.buttons if button.box == box), self.focused)

    def point(self, x: float, y: float) -> None:
        hovered = next((button for button in self.buttons if button.contains(x, y)), None)
        if hovered and hovered is not self._hovered:
            self._sound.play("hover")
        self._hovered, self._pointer_x = hovered, x

    def action_down(self, action: Hashable) -> None:
        if action is Action.CLICK:
            self._pressed = self._hovered
            self.focused = self._hovered or self.focused
        elif action is Action.CONFIRM:
            self.focused.action()
            self._sound.play("press")
        elif action in (Action.LEFT, Action.RIGHT) and isinstance(self.focused, Option):
            self.focused.turn(_DIRECTIONS[action][0])
            self._sound.play("press")
        elif action is Action.FOCUS_NEXT:
            self._focus(self.buttons[(self.buttons.index(self.focused) + 1) % len(self.buttons)])
        elif action in _DIRECTIONS:
            self._focus(self._neighbor(*_DIRECTIONS[action]))

    def action_up(self, action: Hashable) -> None:
        """A click that is dragged off its button does nothing."""
        if action is Action.CLICK:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed is self._hovered:
                pressed.click(self._pointer_x)
                self._sound.play("press")

    def draw(self, canvas: Canvas) -> None:
        for button in self.buttons:
            if button is self._pressed and button is self._hovered:
                button.draw(canvas, "button-pressed")
            elif button is self.focused and self.shows_focus:
                button.draw(canvas, "button-focus")
            else:
                button.draw(canvas, "button-hover" if button is self._hovered else "button")

    def _neighbor(self, dx: int, dy: int) -> Button:
        """The nearest button that way, wrapping round to the farthest the other way."""

        def remoteness(button: Button) -> float:
            x, y = button.box.x - self.focused.box.x, button.box.y - self.focused.box.y
            along, aside = x * dx + y * dy, abs(x * dy - y * dx)
            return 3 * aside + (along if along > 0 else 10_000 + along if along < 0 else 20_000)

        return min(self.buttons, key=remoteness)

    def _focus(self, button: Button) -> None:
        if button is not self.focused:
            self.focused, self._hovered = button, None
            self._sound.play("hover")
