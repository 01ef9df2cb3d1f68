"""The How to Play dialog."""

from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.ui import help, plates, widgets
from frog.engine.ui.plates import Box
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services


class HowToScene(ButtonScene):
    def __init__(self, services: Services) -> None:
        self._page, self._time = 0, 0.0
        tabs = [(name, partial(self._open, index)) for index, name in enumerate(help.PAGES)]
        done = widgets.row([("Done", services.stack.pop)], WIDTH / 2, 636)
        super().__init__(services.sound, [*widgets.row(tabs, WIDTH / 2, 84, 216), *done], services.stack.pop)
        self._open(0)

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 1180, 690))
        super().draw(canvas)
        list(help.PAGES.values())[self._page](canvas, self._time)

    def turn_page(self, way: int) -> None:
        self._open((self._page + way) % len(help.PAGES))

    def _open(self, page: int) -> None:
        self._page, self.buttons.focused = page, self.buttons.buttons[page]
        for index, button in enumerate(self.buttons.buttons):
            button.lit = index == page
