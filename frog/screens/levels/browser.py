"""The Levels screen: lists of levels, the player's own among them."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from frog.content.levelfile.findings import plain
from frog.content.packs import catalog
from frog.core.geometry import WIDTH
from frog.core.level import Level
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.modes import MODES
from frog.screens.dialog import ButtonScene
from frog.screens.levels import cards
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.scenery import menu_level
from frog.screens.services import Services
from frog.system import paths

_SHIPPED = {name: folder for mode in MODES.values() for name, folder in mode.level_lists.items()}
_YOURS = "Yours"
_ACROSS, _DOWN = 4, 2
_BUTTON_ROW = 664
_RESCAN_SECONDS = 1.0


@dataclass(frozen=True)
class ListPage:
    tab: str = next(iter(_SHIPPED))
    page: int = 0


class BrowserScene(ButtonScene):
    def __init__(self, services: Services, play: Callable[[PlayRequest], None], place: ListPage) -> None:
        self._services, self._play, self._place = services, play, place
        self._since_scan = 0.0
        with contextlib.suppress(OSError):  # So that there is somewhere to drop a file.
            paths.own_levels().mkdir(parents=True, exist_ok=True)
        super().__init__(services.sound, self._lay_out(), back=services.to_menu)

    def update(self, seconds: float) -> None:
        self._since_scan += seconds
        if self._since_scan > _RESCAN_SECONDS and self._place.tab == _YOURS:
            self._since_scan = 0
            self.buttons.replace(self._lay_out())

    def draw(self, canvas: Canvas) -> None:
        full, canvas.brightness = canvas.brightness, canvas.brightness * 0.6
        canvas.board(menu_level())
        canvas.brightness = full
        super().draw(canvas)
        if self._pages > 1:
            canvas.text(
                f"Page {self._place.page + 1} of {self._pages}", WIDTH - 130, _BUTTON_ROW, style.SMALL
            )
        if self._place.tab == _YOURS:
            if self._empty:
                plates.caption(
                    canvas, "Make a level with the command: frog new my-level.json", WIDTH / 2, 340
                )
            folder = f"Level files in this folder show here: {plain(str(paths.own_levels()))}"
            for row, line in enumerate(fonts.wrapped(folder, 18, 1200, 2)):
                canvas.text(line, WIDTH / 2, 596 + 20 * row, 18, style.MINT)

    def turn_page(self, way: int) -> None:
        self._go(replace(self._place, page=max(0, self._place.page + way)))

    def _lists(self) -> dict[str, list[Path]]:
        shipped = {name: files for name, folder in _SHIPPED.items() if (files := catalog.shipped(folder))}
        return shipped | {_YOURS: catalog.level_files(paths.own_levels())}

    def _lay_out(self) -> list[widgets.Button]:
        lists = self._lists()
        files = lists[self._place.tab]
        self._empty, self._pages = not files, max(1, math.ceil(len(files) / (_ACROSS * _DOWN)))
        self._place = replace(self._place, page=min(self._place.page, self._pages - 1))
        shown = files[self._place.page * _ACROSS * _DOWN :][: _ACROSS * _DOWN]
        tabs = widgets.row([(name, partial(self._go, ListPage(name))) for name in lists], WIDTH / 2, 52)
        for button in tabs:
            button.lit = button.label == self._place.tab
        return [
            *(self._card(path, *divmod(index, _ACROSS)) for index, path in enumerate(shown)),
            *tabs,
            *widgets.row([("Menu", self._services.to_menu)], WIDTH / 2, _BUTTON_ROW),
            *widgets.page_turners(self.turn_page, self._place.page, self._pages, WIDTH / 2, _BUTTON_ROW, 160),
        ]

    def _card(self, path: Path, row: int, column: int) -> cards.Card:
        storage, level_id = self._services.storage, catalog.level_id(path)

        def progress(level: Level) -> tuple[int, int]:
            return storage.record(level.record_kind, level_id), storage.stars(level_id)

        box = Box(WIDTH / 2 + 300 * (column - (_ACROSS - 1) / 2), 218 + 240 * row, cards.WIDTH, cards.HEIGHT)
        return cards.Card(
            "",
            partial(self._choose, path),
            box,
            thumbnail=self._services.thumbnails.get(path),
            progress=progress,
        )

    def _choose(self, path: Path) -> None:
        come_back = partial(
            self._services.stack.leave, partial(BrowserScene, self._services, self._play, self._place)
        )
        if request := request_for(path, self._services.notify, ("Levels", come_back)):
            self._play(request)

    def _go(self, place: ListPage) -> None:
        self._place = place
        self.buttons.replace(self._lay_out())
