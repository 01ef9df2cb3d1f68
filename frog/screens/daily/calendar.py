"""The calendar of daily boards."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from typing import ClassVar, NamedTuple

from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import Canvas
from frog.engine.ui import widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.chooser import ChooserScene
from frog.screens.daily import card, diary, month
from frog.screens.daily.boards import DailyBoards
from frog.screens.daily.card import DayCard
from frog.screens.daily.diary import Diary
from frog.screens.scenery import menu_level
from frog.screens.services import Services

_PLAY = Box(card.PANEL.x, 587, 348, 78)
_UNDER_PLAY = Box(card.PANEL.x - 86, 650, 176, 60), Box(card.PANEL.x + 86, 650, 176, 60)


class CalendarCallbacks(NamedTuple):
    play: Callable[[date, Level], None]
    kept_day: Callable[[], date | None]  # Of the game that was left in mid-level.
    continue_kept: Callable[[], None]


class CalendarScene(ChooserScene):
    steps: ClassVar = {**ChooserScene.steps, Action.UP: -7, Action.DOWN: 7}

    def __init__(
        self, services: Services, boards: DailyBoards, callbacks: CalendarCallbacks, chosen: date | None
    ) -> None:
        self._services, self._boards, self._callbacks = services, boards, callbacks
        self._today = diary.today()
        self._is_starting = False  # Play has been pressed, and the board may not be ready.
        self._show(chosen or self._today)
        super().__init__(services.sound, self._controls(), self._tiles(), services.to_menu)
        self._seen = self._saves()
        services.sound.play_music(menu_level().theme)

    @property
    def chosen(self) -> date:
        return self._card.day

    def update(self, seconds: float) -> None:
        if self._seen != self._saves():
            self._seen, self._today = self._saves(), diary.today()
            self._choose(self.chosen)
        self._card.update(seconds)
        self.is_still = self._card.is_at_rest
        if self._is_starting and self._card.board.level.done():
            self._is_starting = False
            self._callbacks.play(self.chosen, self._card.board.level.result())

    def draw(self, canvas: Canvas) -> None:
        day = self.chosen
        canvas.board(menu_level())
        canvas.draw_cached(month.draw_page, day.year, day.month)
        self.items.draw(canvas)
        self._card.draw(canvas, self._diary.result(day), day == self._today, self._streak)
        super().draw(canvas)

    def step(self, by: int) -> None:
        self._step_to(self.chosen + timedelta(by))

    def turn_page(self, way: int) -> None:
        if _months(self._first_day) <= (months := _months(self.chosen) + way) <= _months(self._today):
            year, number = months // 12, months % 12 + 1
            self._step_to(date(year, number, min(self.chosen.day, monthrange(year, number)[1])))

    @property
    def _first_day(self) -> date:
        """A clock that is set far back still has its board."""
        return min(diary.FIRST_DAY, self._today.replace(day=1))

    def _saves(self) -> tuple[date, int]:
        """Midnight may pass, and results may arrive from a file that was locked."""
        return diary.today(), self._services.storage.revision

    def _show(self, day: date) -> None:
        day = max(self._first_day, min(self._today, day))
        self._card, self._diary = DayCard(day, self._boards.of(day)), Diary(self._services.storage)
        self._streak = self._diary.streak(self._today)

    def _step_to(self, day: date) -> None:
        before = self.chosen
        self._choose(day)
        if self.chosen != before:
            self._services.sound.play("hover")

    def _choose(self, day: date) -> None:
        self._is_starting &= day == self.chosen
        self._show(day)
        self.buttons.replace(self._controls())
        self.items.replace(self._tiles())

    def _click(self, day: date) -> None:
        self.buttons.focused = play = self.buttons.buttons[0]
        if day == self.chosen:
            play.action()
        else:
            self._choose(day)

    def _play(self) -> None:
        self._is_starting = True

    def _continue(self) -> None:
        self._callbacks.continue_kept()
        self._choose(self.chosen)  # It may have proved unreadable.

    def _back_to_today(self) -> None:
        self._choose(self._today)
        self.buttons.focused = self.buttons.buttons[0]

    def _tiles(self) -> list[Button]:
        return month.day_tiles(self.chosen, self._today, self._diary, self._click)

    def _controls(self) -> list[Button]:
        first = _months(self._first_day)
        page, pages = _months(self.chosen) - first, _months(self._today) - first + 1
        is_kept = self._callbacks.kept_day() == self.chosen
        return [
            Button(tr("Continue"), self._continue, _PLAY, 34)
            if is_kept
            else Button(tr("Play"), self._play, _PLAY, 34),
            Button(tr("Today"), self._back_to_today, _UNDER_PLAY[0], 22),
            Button(tr("Menu"), self._services.to_menu, _UNDER_PLAY[1], 22),
            *widgets.page_turners(self.turn_page, page, pages, month.PANEL.x, month.HEAD_Y, 280),
        ]


def _months(day: date) -> int:
    return 12 * day.year + day.month - 1
