"""A scene whose input all goes to its buttons, and a question that is asked with one."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.audio.sound import Sound
from frog.engine.input.bindings import Action, Bindings
from frog.engine.input.defaults import MENUS
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import plates
from frog.engine.ui.notices import NoticePlace
from frog.engine.ui.widgets import Button, Buttons, Choice, row
from frog.screens.services import Services

_ROOM = 680  # For a question.


class ButtonScene(Scene):
    bindings = Bindings(MENUS)
    notice_place = NoticePlace()

    def __init__(self, sound: Sound, buttons: Sequence[Button], back: Callable[[], None]) -> None:
        self.buttons = Buttons(buttons, sound)
        self._back = back

    def draw(self, canvas: Canvas) -> None:
        self.buttons.draw(canvas)

    def point(self, x: float, y: float) -> None:
        self.buttons.point(x, y)

    def action_down(self, action: Hashable) -> None:
        if action is Action.BACK:
            self._back()
        elif action in (Action.PREVIOUS_PAGE, Action.NEXT_PAGE):
            self.turn_page(1 if action is Action.NEXT_PAGE else -1)
        else:
            self.buttons.action_down(action)

    def action_up(self, action: Hashable) -> None:
        self.buttons.action_up(action)

    def turn_page(self, way: int) -> None:
        """For a scene that has pages."""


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
        canvas.fitted_text(self._question, WIDTH / 2, HEIGHT / 2 - 42, 32, room=_ROOM)
        super().draw(canvas)
