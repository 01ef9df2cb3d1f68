"""The pause menu."""

from collections.abc import Callable, Sequence

from pyglet.window import key

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services


class PauseScene(ButtonScene):
    is_still = True
    pad_keys = ButtonScene.pad_keys | {"start": key.P}

    def __init__(self, services: Services, choices: Sequence[Choice], escape: Callable[[], None]) -> None:
        self._resume = services.stack.pop
        choices = [("Continue", self._resume), *choices]
        self._panel = Box(WIDTH / 2, HEIGHT / 2, 440, 170 + 66 * len(choices))
        self._top = self._panel.y - self._panel.height / 2
        super().__init__(services.sound, widgets.column(choices, WIDTH / 2, self._top + 155), escape)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        canvas.text("Paused", WIDTH / 2, self._top + 78, style.TITLE, style.GOLD)
        super().draw(canvas)

    def key_down(self, symbol: int, modifiers: int) -> None:
        if symbol in (key.P, key.PAUSE):
            self._resume()
        else:
            super().key_down(symbol, modifiers)


class WaitingScene(Scene):
    """A pause that hides nothing, for an author who is in another window and wants to see the board."""

    dims_what_is_below = False
    is_still = True

    def __init__(self, services: Services) -> None:
        self._resume = services.stack.pop

    def draw(self, canvas: Canvas) -> None:
        canvas.text("Reloaded. Click to play", WIDTH / 2, HEIGHT - 24, color=style.GOLD)

    def press(self, button: int) -> None:
        self._resume()

    def key_down(self, symbol: int, modifiers: int) -> None:
        self._resume()
