"""The main menu."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from frog.core.formatting import format_number
from frog.core.messages import tr
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style, widgets
from frog.engine.ui.notices import NoticePlace
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.modes.mode import Mode
from frog.screens.dialog import ButtonScene
from frog.screens.menu.badges import Badge, ButtonsWithBadges
from frog.screens.menu.continue_button import ContinueButton
from frog.screens.menu.demo import Demo
from frog.screens.play.kept import KeptGame, KeptGames
from frog.screens.scenery import menu_level
from frog.screens.services import Services

_X = 318
_START_Y = 290
_UNDER_START = _START_Y + 59
_OVERLAP = 8
_CONTINUE = Box(_X + 322, _START_Y, 272, 88)


class MenuScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        start: Callable[[], None],
        resume: Callable[[KeptGame], None],
        mode: Mode,
        top_score: Callable[[], int],
        more: Sequence[Sequence[Choice]],
        badges: Sequence[Badge] = (),
    ) -> None:
        """Each of `more` is a row of buttons."""
        self._mode, self._top_score, self._stack = mode, top_score, services.stack
        self._demo = Demo()
        self._time = 0.0
        rows = [*more, [(tr("Exit"), services.quit)]]
        places = widgets.column([row[0] for row in rows], _X, _START_Y + 108, 300, 60)
        others = [button for row, place in zip(rows, places, strict=True) for button in _sharing(place, row)]
        start_button = Button(tr("Start"), start, Box(_X, _START_Y, 380, 88), style.LARGE)
        super().__init__(services.sound, [start_button, *others], back=self._focus_exit)
        self._services, self._column, self._badges = services, self.buttons.buttons, badges
        self.notice_place = NoticePlace(start_button.box.x + start_button.box.width / 2)  # It is the widest.
        self._kept_games, self._resume = KeptGames(services.storage, services.notify), resume
        self._lay_out()
        if self._start_replaces_a_game:
            self.buttons.focus_at(_CONTINUE)
        services.sound.play_music(menu_level().theme)

    def show(self) -> None:
        """A dialog may have changed the player, or erased their progress."""
        self._lay_out()

    def update(self, seconds: float) -> None:
        if self._revision != self._services.storage.revision:
            self._lay_out()
        self._time += seconds
        self._demo.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._demo.draw(canvas)
        if len(self._stack.scenes) > 1:  # A dialog has the screen to itself.
            return
        canvas.sprite(Layer.TOP, "logo", _X, 130 + 4 * math.sin(self._time * 1.3), 0.92)
        super().draw(canvas)
        if record := self._top_score():
            self._draw_record(canvas, tr("Top score: {score}", score=format_number(record)))
        else:
            canvas.text(
                tr("{name}: {text}", name=self._mode.name, text=self._mode.tagline),
                _X,
                _UNDER_START,
                style.SMALL,
            )

    def _lay_out(self) -> None:
        """Continue is there only while a game is kept."""
        self._revision = self._services.storage.revision
        start, *others = self._column
        kept = self._kept_games.latest()
        self._start_replaces_a_game = kept is not None and kept.origin.slot == self._mode.id
        if kept:
            action = partial(self._continue, kept)
            # Other games' titles say what they are.
            caption = (
                tr("{name}: {text}", name=self._mode.name, text=kept.title)
                if self._start_replaces_a_game
                else kept.title
            )
            others.insert(0, ContinueButton(tr("Continue"), action, _CONTINUE, 28, caption=caption))
        focused = self.buttons.focused.box
        self.buttons = ButtonsWithBadges([start, *others], self._badges, self._services.sound)
        self.buttons.focus_at(focused)

    def _continue(self, kept: KeptGame) -> None:
        self._resume(kept)
        self._lay_out()  # It may have proved unreadable.

    def _draw_record(self, canvas: Canvas, record: str) -> None:
        name, gap = self._mode.name, 56
        width = fonts.width(name, 23) + gap + fonts.width(record, 23)
        left = _X - width / 2
        canvas.text(name, left, _UNDER_START, 23, align=LEFT)
        canvas.sprite(Layer.TOP, "crown", left + fonts.width(name, 23) + gap / 2 + 3, _UNDER_START - 2, 0.7)
        canvas.text(record, left + width, _UNDER_START, 23, style.GOLD, align=RIGHT)

    def _focus_exit(self) -> None:
        """Esc only moves to Exit, so that an extra press on leaving a game doesn't close the window."""
        self.buttons.focused = self.buttons.buttons[-1]


def _sharing(place: Button, row: Sequence[Choice]) -> list[Button]:
    """Side by side, in the room of one button. Their clear margins overlap."""
    step = (place.box.width - _OVERLAP) / len(row)
    left = place.box.x - step * (len(row) - 1) / 2
    boxes = (place.box._replace(x=left + step * index, width=step + _OVERLAP) for index in range(len(row)))
    size = min(fonts.size_to_fit(label, place.size, step + _OVERLAP - 44) for label, _ in row)
    return [
        Button(*choice, box, size if row[1:] else place.size) for choice, box in zip(row, boxes, strict=True)
    ]
