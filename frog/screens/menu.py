"""The main menu."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from frog.core.formatting import format_number
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.modes.mode import Mode
from frog.screens.badges import Badge, ButtonsWithBadges
from frog.screens.demo import Demo
from frog.screens.dialog import ButtonScene
from frog.screens.scenery import menu_level
from frog.screens.services import Services

_X = 318
_START_Y = 290
_UNDER_START = _START_Y + 59
_OVERLAP = 8


class MenuScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        start: Callable[[], None],
        mode: Mode[Any, Any],
        top_score: Callable[[], int],
        more: Sequence[Sequence[Choice]],
        badges: Sequence[Badge] = (),
    ) -> None:
        """Each of `more` is a row of buttons."""
        self._mode, self._top_score, self._stack = mode, top_score, services.stack
        self._demo = Demo()
        self._time = 0.0
        rows = [*more, [("Exit", services.quit)]]
        places = widgets.column([row[0] for row in rows], _X, _START_Y + 108, 300, 60)
        others = [button for row, place in zip(rows, places, strict=True) for button in _sharing(place, row)]
        start_button = Button("Start", start, Box(_X, _START_Y, 380, 88), style.LARGE)
        super().__init__(services.sound, [start_button, *others], back=self._focus_exit)
        self.buttons = ButtonsWithBadges(self.buttons.buttons, badges, services.sound)
        services.sound.play_music(menu_level().theme)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._demo.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._demo.draw(canvas)
        if len(self._stack.scenes) > 1:  # A dialog has the screen to itself.
            return
        canvas.sprite(Layer.TOP, "logo", _X, 130 + 4 * math.sin(self._time * 1.3), 0.92)
        super().draw(canvas)
        if record := self._top_score():
            self._draw_record(canvas, f"Top score: {format_number(record)}")
        else:
            canvas.text(f"{self._mode.name}: {self._mode.tagline}", _X, _UNDER_START, style.SMALL)

    def _draw_record(self, canvas: Canvas, record: str) -> None:
        name, gap = self._mode.name, 56
        width = fonts.width(name, 23) + gap + fonts.width(record, 23)
        left = _X - width / 2
        canvas.text(name, left, _UNDER_START, 23, align=LEFT)
        canvas.sprite(Layer.TOP, "crown", left + fonts.width(name, 23) + gap / 2 + 3, _UNDER_START - 2, 0.7)
        canvas.text(record, left + width, _UNDER_START, 23, style.GOLD, align=RIGHT)

    def _focus_exit(self) -> None:
        """Esc only moves to Exit, so that an extra press on leaving a game doesn't close the window."""
        self.buttons.focused = self.buttons.buttons[-1]


def _sharing(place: Button, row: Sequence[Choice]) -> list[Button]:
    """Side by side, in the room of one button. Their clear margins overlap."""
    step = (place.box.width - _OVERLAP) / len(row)
    left = place.box.x - step * (len(row) - 1) / 2
    boxes = (place.box._replace(x=left + step * index, width=step + _OVERLAP) for index in range(len(row)))
    return [Button(*choice, box, place.size) for choice, box in zip(row, boxes, strict=True)]
