"""The main menu."""

import math
from collections.abc import Callable, Sequence

from frog.core.formatting import format_number
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.screens.demo import Demo
from frog.screens.dialog import ButtonScene
from frog.screens.scenery import menu_level
from frog.screens.services import Services

_X = 318
_START_Y = 290


class MenuScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        start: Callable[[], None],
        tagline: str,
        top_score: Callable[[], int],
        more: Sequence[Choice],
    ) -> None:
        self._tagline, self._top_score, self._stack = tagline, top_score, services.stack
        self._demo = Demo()
        self._time = 0.0
        others = widgets.column([*more, ("Exit", services.quit)], _X, _START_Y + 108, 300, 60)
        start_button = Button("Start", start, Box(_X, _START_Y, 380, 88), style.LARGE)
        super().__init__(services.sound, [start_button, *others], back=self._focus_exit)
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
            text = f"Top score: {format_number(record)}"
            canvas.text(text, _X + 20, _START_Y + 59, 24, style.GOLD)
            canvas.sprite(Layer.TOP, "crown", _X - fonts.width(text, 24) / 2 - 4, _START_Y + 57, 0.75)
        else:
            canvas.text(self._tagline, _X, _START_Y + 59, style.SMALL)

    def _focus_exit(self) -> None:
        """Esc only moves to Exit, so that an extra press on leaving a game doesn't close the window."""
        self.buttons.focused = self.buttons.buttons[-1]
