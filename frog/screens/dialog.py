"""A scene whose input all goes to its buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pyglet.window import key, mouse

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.audio.sound import Sound
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import plates
from frog.engine.ui.widgets import Button, Buttons, Choice, row
from frog.screens.services import Services


class ButtonScene(Scene):
    def __init__(self, sound: Sound, buttons: Sequence[Button], back: Callable[[], None]) -> None:
        self.buttons = Buttons(buttons, sound)
        self._back = back

    def draw(self, canvas: Canvas) -> None:
        self.buttons.draw(canvas)

    def point(self, x: float, y: float) -> None:
        self.buttons.point(x, y)

    def press(self, button: int) -> None:
        if button == mouse.LEFT:
            self.buttons.press()

    def release(self, button: int) -> None:
        if button == mouse.LEFT:
            self.buttons.release()

    def key_down(self, symbol: int, modifiers: int) -> None:
        if symbol == key.ESCAPE:
            self._back()
        else:
            self.buttons.key_down(symbol)


class Question(ButtonScene):
    """Any answer closes it, and Esc closes it with none."""

    def __init__(self, services: Services, question: str, choices: Sequence[Choice]) -> None:
        def answer(action: Callable[[], None]) -> None:
            services.stack.pop()
            action()

        answers = [(label, partial(answer, action)) for label, action in choices]
        super().__init__(services.sound, row(answers, WIDTH / 2, HEIGHT / 2 + 44), services.stack.pop)
        self._question = question

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", plates.Box(WIDTH / 2, HEIGHT / 2, 760, 240))
        canvas.text(self._question, WIDTH / 2, HEIGHT / 2 - 42, 32)
        super().draw(canvas)
