"""The How to Play dialog: the controls, each mode's pages, and the controls for two."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.art.sprites import ART_SCALE
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.help import HelpPage
from frog.engine.ui.plates import Box
from frog.marbles.levelfile.letters import read_balls
from frog.marbles.rules.balls import Ball
from frog.marbles.view.skins import skin_name
from frog.modes import MODES
from frog.screens.dialog import ButtonScene
from frog.screens.match.reminders import controls_table
from frog.screens.services import Services

_TABS_X, _TAB_WIDTH, _TAB_HEIGHT = 166, 244, 58
_TAB_MARGIN, _INDENT = 26, 18
_PICTURE_X, _PICTURE_ROOM = 440, 264
_WORDS_X, _ROOM = 596, 620
_TOP, _BOTTOM, _TALLEST_ROW = 48, 672, 124
_BALL = 42
_SMALLEST = 16  # A cell that would need smaller text takes two lines.
_COLUMNS = 320, 535, 770, 1005, 1240  # And where the last one ends.
_COLUMNS_FOR_TWO = 320, 470, 660, 880, 1060, 1240
_CONTROLS = (
    ("", tr("Mouse"), tr("Keyboard"), tr("Gamepad")),
    (tr("Aim"), tr("Point"), "{turn_left:keys} / {turn_right:keys}", tr("Either stick")),
    (tr("Spit, or leap"), "{fire:mouse}", "{fire:keys}", "{fire:pad}"),
    *(row for mode in reversed(MODES.values()) for row in mode.frontend.controls_help),
    (tr("Pause"), tr("Button at top left"), "{pause:keys}", "{pause:pad}"),
    (tr("Menus"), tr("Click"), tr("Arrows, Enter, Esc"), tr("D-pad, A, B")),
    (tr("Turn a page"), tr("Tabs and arrows"), tr("Page Up, Page Down"), "LB, RB"),
    (tr("Fullscreen"), tr("Settings"), "F11", tr("Settings")),
)


@dataclass(eq=False, kw_only=True)
class _Tab(widgets.Button):
    """A line in the list of pages. A button for each would crowd it, so it is one only while in use."""

    is_minor: bool  # It continues the page above.

    def draw(self, canvas: Canvas, art: str) -> None:
        if self.lit or art != "button":
            plates.frame(canvas, art, self.box)
        left = self.box.x - self.box.width / 2 + _TAB_MARGIN + _INDENT * self.is_minor
        room = self.box.x + self.box.width / 2 - _TAB_MARGIN - left
        size, color = (19, style.MINT) if self.is_minor else (22, style.CREAM)
        color = style.WHITE if self.lit or art != "button" else color
        canvas.fitted_text(self.label, left, self.box.y - 1, size, color, room=room, align=LEFT)


class HowToScene(ButtonScene):
    def __init__(self, services: Services, for_two: bool = False) -> None:
        """It opens at the controls for one, or for two."""
        self._controls_for_two = controls_table(services.keymap)
        chapters = [mode.frontend.help() for mode in MODES.values()]
        self._pages = [page for pages in chapters for page in pages]
        minor = [False, *(page is not pages[0] for pages in chapters for page in pages), False]
        self._spell_out = services.spell_out
        self._tab, self._time = 0, 0.0
        titles = [tr("Controls"), *(page.title for page in self._pages), tr("Controls for two")]
        choices = [(title, partial(self._open, index)) for index, title in enumerate(titles)]
        height = min(_TAB_HEIGHT, (_BOTTOM - _TOP) / (len(titles) + 0.6))
        places = widgets.column(choices, _TABS_X, _TOP + height / 2 - 4, _TAB_WIDTH, height)
        self._tabs = [
            _Tab(place.label, place.action, place.box, is_minor=is_minor)
            for place, is_minor in zip(places, minor, strict=True)
        ]
        done = widgets.column(
            [(tr("Done"), services.stack.pop)], _TABS_X, _BOTTOM - 26, _TAB_WIDTH, _TAB_HEIGHT
        )
        super().__init__(services.sound, [*self._tabs, *done], services.stack.pop)
        self._open(len(titles) - 1 if for_two else 0)

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 1256, 712))
        super().draw(canvas)
        if self._tab > len(self._pages):
            _draw_controls(canvas, self._controls_for_two, _COLUMNS_FOR_TWO, self._spell_out)
        elif self._tab:
            _draw_page(canvas, self._pages[self._tab - 1], self._time, self._spell_out)
        else:
            _draw_controls(canvas, _CONTROLS, _COLUMNS, self._spell_out)

    def action_down(self, action: Hashable) -> None:
        """A page opens as its tab gets the focus."""
        super().action_down(action)
        if action in (Action.UP, Action.DOWN) and self.buttons.focused in self._tabs:
            self._open(self._tabs.index(self.buttons.focused))

    def turn_page(self, way: int) -> None:
        self._open((self._tab + way) % len(self._tabs))

    def _open(self, tab: int) -> None:
        self._tab, self.buttons.focused = tab, self._tabs[tab]
        for index, button in enumerate(self._tabs):
            button.lit = index == tab


def _draw_controls(
    canvas: Canvas, rows: Sequence[Sequence[str]], columns: Sequence[float], spell_out: Callable[[str], str]
) -> None:
    pitch = (_BOTTOM - _TOP) / len(rows)
    for row, cells in enumerate(rows):
        y = _TOP + pitch * (row + 0.5)
        if row % 2:  # A band leads the eye along the row.
            band = Box((columns[0] + columns[-1]) / 2 - 8, y + 1, columns[-1] - columns[0] + 12, pitch)
            plates.frame(canvas, "card-well", band, opacity=0.3)
        for column, cell in enumerate(cells):
            color = style.CREAM if row and column else style.GOLD
            words, room = spell_out(cell), columns[column + 1] - columns[column] - 14
            size = fonts.size_to_fit(words, 21, room)
            lines = [words] if size >= _SMALLEST else fonts.balanced(words, _SMALLEST, room, 2)
            for place, line in enumerate(lines):
                at = y + (_SMALLEST + 2) * (place - (len(lines) - 1) / 2)
                canvas.text(line, columns[column], at, max(size, _SMALLEST), color, align=LEFT, room=room)


def _draw_page(canvas: Canvas, page: HelpPage, time: float, spell_out: Callable[[str], str]) -> None:
    pitch = min(_TALLEST_ROW, (_BOTTOM - _TOP) / len(page.rows))
    top = (_TOP + _BOTTOM - pitch * len(page.rows)) / 2
    for index, (picture, words) in enumerate(page.rows):
        y = top + pitch * (index + 0.5)
        _draw_picture(
            canvas, picture if isinstance(picture, str) else picture(time), _PICTURE_X, y, pitch - 4
        )
        lines = fonts.wrapped(spell_out(words), 22, _ROOM, 3)
        for row, line in enumerate(lines):
            canvas.text(line, _WORDS_X, y + 28 * (row - (len(lines) - 1) / 2), 22, align=LEFT)


def _draw_picture(canvas: Canvas, picture: str, x: float, y: float, height: float) -> None:
    if parts := [name for name in picture.split() if name in canvas.atlas]:
        first = canvas.atlas[parts[0]]
        size = min(1.4, height / first.height * ART_SCALE, _PICTURE_ROOM / first.width * ART_SCALE)
        _, top, _, bottom = first.outline  # Its anchor need not be its middle.
        for part in parts:
            canvas.sprite(Layer.TOP, part, x, y - (top + bottom) / 2 * size / ART_SCALE, size)
        return
    marbles = read_balls(picture.upper())
    size = min(_BALL, _PICTURE_ROOM / max(1, len(marbles)))
    for place, (marble, letter) in enumerate(zip(marbles, re.sub("[()]", "", picture), strict=True)):
        if marble:
            at = x + size * (place - (len(marbles) - 1) / 2), y + (18 if letter.islower() else -4)
            canvas.ball(skin_name(Ball.of(marble, 0, 0)), *at, size, layer=Layer.TOP_BALLS)
