"""The question that is asked before something is erased for good."""

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_X, _Y = WIDTH / 2, HEIGHT / 2 - 10
_ROOM, _LINE = 760, 34


class LastChanceScene(ButtonScene):
    """The safe answer has the focus, and the other is not under the button that led here."""

    is_still = True

    def __init__(
        self, services: Services, title: str, loss: str, comfort: str, keep: str, erase: Choice
    ) -> None:
        def go_ahead() -> None:
            services.stack.pop()
            erase[1]()

        self._title = title
        self._lines = [
            (line, color)
            for text, color in ((loss, style.CREAM), (comfort, style.MINT))
            for line in fonts.balanced(text, 24, _ROOM, 2)
        ]
        answers = [(keep, services.stack.pop), (erase[0], go_ahead)]
        super().__init__(services.sound, widgets.row(answers, _X, _Y + 96, 300), services.stack.pop)

    def draw(self, canvas: Canvas) -> None:
        top = _Y - 102 - _LINE * len(self._lines)
        plates.frame(canvas, "panel", Box(_X, (top + _Y + 170) / 2, _ROOM + 100, _Y + 170 - top))
        canvas.fitted_text(self._title, _X, top + 68, 48, style.GOLD, room=_ROOM)
        for row, (line, color) in enumerate(self._lines):
            canvas.text(line, _X, top + 138 + _LINE * row, 24, color)
        super().draw(canvas)
