"""The main menu."""

import math
from collections.abc import Callable, Sequence

from frog.scenes.demo import Demo
from frog.scenes.dialog import ButtonScene
from frog.scenes.services import Services
from frog.view import lettering, theme, widgets
from frog.view.canvas import Canvas
from frog.view.layers import Layer
from frog.view.plates import Box
from frog.view.widgets import Button, Choice

_X = 318
_START_Y = 290


class MenuScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        start: Callable[[], None],
        top_score: Callable[[], int],
        more: Sequence[Choice],
    ) -> None:
        self._top_score, self._stack = top_score, services.stack
        self._demo = Demo()
        self._time = 0.0
        others = widgets.column([*more, ("Exit", services.quit)], _X, _START_Y + 108, 300, 60)
        start_button = Button("Start", start, Box(_X, _START_Y, 380, 88), theme.LARGE)
        super().__init__(services.sound, [start_button, *others], back=self._focus_exit)
        services.sound.play_music("pond")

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
            text = f"Top score: {theme.figure(record)}"
            canvas.text(text, _X + 20, _START_Y + 59, 24, theme.GOLD)
            canvas.sprite(Layer.TOP, "crown", _X - lettering.width(text, 24) / 2 - 4, _START_Y + 57, 0.75)
        else:
            canvas.text("Classic: stop the snake", _X, _START_Y + 59, theme.SMALL)

    def _focus_exit(self) -> None:
        """One Esc too many, on the way out of a game, must not close the window."""
        self.buttons.focused = self.buttons.buttons[-1]
