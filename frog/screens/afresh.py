"""The question that Settings asks before it erases the player's progress."""

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.saves import settings
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_X, _Y = WIDTH / 2, HEIGHT / 2


class StartAfreshScene(ButtonScene):
    """The safe answer has the focus, and neither lies under the row that was clicked to get here."""

    is_still = True

    def __init__(self, services: Services) -> None:
        self._services = services
        answers = [("Keep progress", services.stack.pop), ("Erase it all", self._erase)]
        super().__init__(services.sound, widgets.row(answers, _X, _Y + 96, 280), services.stack.pop)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(_X, _Y, 800, 340))
        canvas.text("Start afresh?", _X, _Y - 102, 48, style.GOLD)
        canvas.text("This erases your records, stars and campaign for good.", _X, _Y - 30, 24)
        canvas.text("Your settings and your own levels stay.", _X, _Y + 10, 24, style.MINT)
        super().draw(canvas)

    def _erase(self) -> None:
        self._services.storage.erase(keep=[settings.ENTRY])
        self._services.to_menu()
        self._services.notify("Your progress is erased.")
