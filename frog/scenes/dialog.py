"""A scene whose input all goes to its buttons."""

from collections.abc import Callable, Sequence

from pyglet.window import key, mouse

from frog.scenes.stack import Scene
from frog.view.canvas import Canvas
from frog.view.sound import Sound
from frog.view.widgets import Button, Buttons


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
