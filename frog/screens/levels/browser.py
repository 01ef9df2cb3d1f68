"""The Levels screen: a tab for each list, with its cards a page at a time."""

import contextlib
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from frog.content.levelfile.findings import plain
from frog.core.geometry import WIDTH
from frog.core.messages import tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.screens.dialog import ButtonScene
from frog.screens.levels import cards, lists
from frog.screens.levels.lists import YOURS, Bookmark
from frog.screens.levels.thumbnails import Thumbnail
from frog.screens.scenery import menu_level
from frog.screens.services import Services
from frog.system import paths

_ACROSS, _DOWN = 4, 2
_PER_PAGE = _ACROSS * _DOWN
_TAB_ROW, _CARD_ROW, BUTTON_ROW = 44, 221, 674
_RESCAN_SECONDS = 1.0


class CardsScene(ButtonScene):
    """`choose` is given the tab and the file of a card."""

    tabs: tuple[str, ...]
    changing_tabs: tuple[str, ...] = (YOURS,)
    card_class = cards.Card

    def __init__(self, services: Services, bookmark: Bookmark, choose: Callable[[str, Path], None]) -> None:
        self._choose, self._services = choose, services
        with contextlib.suppress(OSError):  # So that there is somewhere to drop a file.
            paths.own_levels().mkdir(parents=True, exist_ok=True)
        self._tab = bookmark.tab
        self._files = self.files_in(self._tab)
        chosen = min(bookmark.place_in(self._files), len(self._files) - 1)
        self._page, place = divmod(max(0, chosen), _PER_PAGE)
        self._cards: list[cards.Card] = []
        self._since_scan = 0.0
        self._state: object = None
        super().__init__(services.sound, self._lay_out(), back=services.to_menu)
        self.buttons.focused = self.buttons.buttons[place]

    def files_in(self, tab: str) -> list[Path]:
        raise NotImplementedError

    def draw_notes(self, canvas: Canvas, tab: str, is_empty: bool) -> None: ...

    def more_buttons(self, tab: str) -> list[widgets.Button]:
        return []

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._files) / _PER_PAGE))

    def update(self, seconds: float) -> None:
        for card in self._cards:
            card.update(seconds)
        self._since_scan += seconds
        if self._since_scan > _RESCAN_SECONDS and self._tab in self.changing_tabs:
            self._since_scan = 0
            self._open(self._tab, self._page)
        state = self._pages, [card.state for card in self._cards]
        self.is_still, self._state = state == self._state, state

    def draw(self, canvas: Canvas) -> None:
        with canvas.dimmed(0.6):
            canvas.board(menu_level())
        super().draw(canvas)
        if self._pages > 1:
            canvas.text(
                tr("Page {page} of {total}", page=self._page + 1, total=self._pages),
                WIDTH - 190,
                BUTTON_ROW - 2,
                style.SMALL,
            )
        self.draw_notes(canvas, self._tab, not self._files)

    def turn_page(self, way: int) -> None:
        """Past either end of a list, it goes on to the next."""
        if 0 <= self._page + way < self._pages:
            self._page += way
            self.buttons.replace(self._lay_out())
        else:
            tab = self.tabs[(self.tabs.index(self._tab) + way) % len(self.tabs)]
            self._open(tab, 0 if way > 0 else -1)
            self.buttons.focused = self._cards[0] if self._cards else self._tab_button

    def _open(self, tab: str, page: int = 0) -> None:
        """Page -1 is the last."""
        self._tab, self._files = tab, self.files_in(tab)
        self._page = min(page, self._pages - 1) % self._pages
        self.buttons.replace(self._lay_out())

    def _lay_out(self) -> list[widgets.Button]:
        page = self._services.thumbnails.show(self._files[self._page * _PER_PAGE :][:_PER_PAGE])
        if page != [card.thumbnail for card in self._cards]:
            self._cards = [self._card(each, *divmod(index, _ACROSS)) for index, each in enumerate(page)]
        tabs = widgets.row([(name, partial(self._open, name)) for name in self.tabs], WIDTH / 2, _TAB_ROW)
        self._tab_button = tabs[self.tabs.index(self._tab)]
        self._tab_button.lit = True
        return [
            *self._cards,
            *tabs,
            *widgets.row([(tr("Menu"), self._services.to_menu)], WIDTH / 2, BUTTON_ROW),
            *widgets.page_turners(self.turn_page, self._page, self._pages, WIDTH / 2, BUTTON_ROW, 160),
            *self.more_buttons(self._tab),
        ]

    def _card(self, thumbnail: Thumbnail, row: int, column: int) -> cards.Card:
        x, y = WIDTH / 2 + (cards.WIDTH + 6) * (column - (_ACROSS - 1) / 2), _CARD_ROW + cards.HEIGHT * row
        return self.card_class(
            "",
            partial(self._choose, self._tab, thumbnail.path),
            Box(x, y, cards.WIDTH, cards.HEIGHT),
            thumbnail=thumbnail,
            storage=self._services.storage,
        )


class BrowserScene(CardsScene):
    tabs = lists.TABS

    def files_in(self, tab: str) -> list[Path]:
        return lists.files(tab)

    def draw_notes(self, canvas: Canvas, tab: str, is_empty: bool) -> None:
        if tab != YOURS:
            return
        if is_empty:
            plates.caption(
                canvas, tr("Drop a pack or a level on this window, and it will be here."), WIDTH / 2, 340
            )
        lines = fonts.wrapped(plain(str(paths.own_levels())), 15, 390, 3)
        top = BUTTON_ROW - 9 * len(lines)
        canvas.text(tr("Packs and levels in this folder show here:"), 42, top, 15, align=LEFT)
        for row, line in enumerate(lines, 1):
            canvas.text(line, 42, top + 18 * row, 15, style.MINT, align=LEFT)
