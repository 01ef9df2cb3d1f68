"""The editor's dialogs: a few things to type, one thing to pick, and help."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.stack import Scene
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui import widgets as large
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.screens.dialog import ButtonScene
from frog.screens.editor import widgets
from frog.screens.editor.form_scene import FormScene
from frog.screens.editor.widgets import TextBox, span
from frog.screens.services import Services
from frog.tools.editing.draft import RefusedError

_X, _Y, _WIDTH = WIDTH / 2, HEIGHT / 2, 680
_ROOM = _WIDTH - 110
_PER_PAGE = 6
_HELP = (
    (tr("Drag"), tr("Move a point, the frog, or anything else")),
    (tr("Drag on the water"), tr("Choose all that is in a box. Its corners scale them")),
    (tr("Shift+click, Ctrl+A"), tr("Choose one more point, or a whole track; choose all")),
    (tr("Click a line"), tr("Add a point to a track, a wall or the boss's path")),
    (tr("Right-click, Delete"), tr("Delete")),
    ("M, F, V", tr("Mirror, flip and reverse")),
    ("S", tr("Turn symmetry on or off, on a board for two")),
    (tr("Tab, arrows"), tr("Choose and nudge; Shift goes further")),
    (tr("1 to 0, Esc"), tr("Pick a tool, and put it down")),
    ("R Y B G P W O C", tr("Paint with that color")),
    (tr("Ctrl+G"), tr("Snap to a grid")),
    (tr("Ctrl+Z, Ctrl+Y, Ctrl+S"), tr("Undo, redo and save")),
    ("F5, F6", tr("Play the level, and have it tested")),
    (tr("Drop a file"), tr("Use a picture or a tune of your own")),
)


class FormDialog(FormScene):
    """The first answer is needed. `done` gets them all, and may raise RefusedError or LevelError."""

    is_still = True

    def __init__(
        self,
        services: Services,
        title: str,
        answers: Mapping[str, str],
        verb: str,
        done: Callable[..., Callable[[], None]],
    ) -> None:
        """What `done` gives is called once the dialog has closed."""
        self._title, self._answers, self._verb, self._done = title, dict(answers), verb, done
        self._panel = Box(_X, _Y, _WIDTH, 250 + 56 * len(answers))
        self._top = _Y - self._panel.height / 2
        super().__init__(services, services.stack.pop)
        self.start_typing(next(each for each in self.buttons.buttons if isinstance(each, TextBox)))

    def lay_out(self) -> list[Button]:
        laid_out: list[Button] = []
        for place, (name, text) in enumerate(self._answers.items()):
            y, commit = self._top + 130 + 56 * place, partial(self._answers.__setitem__, name)
            laid_out.append(widgets.label(name, span(_X - _ROOM / 2, _X - 190, y), size=style.SMALL))
            box = span(_X - 186, _X + _ROOM / 2, y, 42)
            laid_out.append(TextBox(name, widgets.nothing, box, size=22, key=name, text=text, commit=commit))
        choices: list[Choice] = [(self._verb, self.confirm), (tr("Cancel"), self._back)]
        return laid_out + large.row(choices, _X, self._top + self._panel.height - 68)

    def confirm(self) -> None:
        def finish() -> None:
            if not next(iter(self._answers.values())).strip():
                raise RefusedError(tr("It needs a name."))
            then = self._done(*(text.strip() for text in self._answers.values()))
            self.services.stack.pop()
            then()

        self.attempt(None, finish)

    def action_down(self, action: Hashable) -> None:
        if action is Action.BACK:
            self._back()
        else:
            super().action_down(action)

    def perform(self, action: Hashable) -> None:
        if action is Action.CONFIRM:
            self.confirm()

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        canvas.text(self._title, _X, self._top + 68, 34, style.GOLD, room=_ROOM)
        for fault in self.faults.values():
            for row, line in enumerate(fonts.wrapped(fault, 15, _ROOM, 2)):
                canvas.text(line, _X, self._top + self._panel.height - 132 + 18 * row, 15, style.ROSE)
        super().draw(canvas)


class Picker(ButtonScene):
    """A list, a page at a time. A choice closes it, and so does Esc."""

    holds_work = is_still = True

    def __init__(self, services: Services, title: str, choices: Sequence[Choice], note: str) -> None:
        self._close, self._title, self._note = services.stack.pop, title, note
        self._choices = [(label, partial(self._choose, action)) for label, action in choices]
        self._page, self._pages = 0, 1 + (len(choices) - 1) // _PER_PAGE
        self._panel = Box(_X, _Y, _WIDTH, 250 + 54 * min(_PER_PAGE, len(choices)))
        self._top = _Y - self._panel.height / 2
        super().__init__(services.sound, self._lay_out(), self._close)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        canvas.text(self._title, _X, self._top + 64, 34, style.GOLD, room=_ROOM)
        canvas.text(self._note, _X, self._top + 102, 17, style.MINT, room=_ROOM + 30)
        super().draw(canvas)

    def turn_page(self, way: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page + way))
        self.buttons.replace(self._lay_out())

    def scroll(self, down: float) -> None:
        self.turn_page(round(down))

    def _lay_out(self) -> list[Button]:
        page, foot = self._choices[self._page * _PER_PAGE :][:_PER_PAGE], self._top + self._panel.height - 68
        return [
            *(
                Button(*choice, Box(_X, self._top + 154 + 54 * row, _ROOM, 58), 22)
                for row, choice in enumerate(page)
            ),
            *large.row([(tr("Cancel"), self._close)], _X, foot),
            *large.page_turners(self.turn_page, self._page, self._pages, _X, foot, 160),
        ]

    def _choose(self, action: Callable[[], None]) -> None:
        self._close()
        action()


class Help(Scene):
    holds_work = is_still = True

    def __init__(self, services: Services) -> None:
        self._close = services.stack.pop

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(_X, _Y, 940, 620))
        canvas.text(tr("Editing a level"), _X, 112, style.LARGE, style.GOLD)
        for row, (keys, meaning) in enumerate(_HELP):
            canvas.text(keys, 476, 162 + 34 * row, style.SMALL, style.GOLD, align=RIGHT)
            canvas.text(meaning, 502, 162 + 34 * row, style.SMALL, align=LEFT)

    def action_down(self, action: Hashable) -> None:
        self._close()
