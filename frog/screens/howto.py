"""The How to Play dialog: the controls, and then each mode's pages."""

from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.sprites import ART_SCALE
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import BY_LETTER
from frog.modes import MODES
from frog.modes.frontend import HelpPage
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_WORDS_X, _ROOM = 500, 660
_TOP, _BOTTOM = 132, 592
_BALL = 42
_CONTROLS = (
    ("", "Mouse", "Keyboard", "Gamepad"),
    ("Aim", "Point", "Left and Right", "Either stick"),
    ("Spit, or leap", "Left click", "Space", "A, right trigger"),
    *(row for mode in reversed(MODES.values()) for row in mode.frontend.controls_help),
    ("Pause", "Button at top left", "P", "Start"),
    ("Menus", "Click", "Arrows, Enter, Esc", "D-pad, A, B"),
    ("Turn a page", "Tabs and arrows", "Page Up, Page Down", "Shoulders"),
    ("Fullscreen", "Settings", "F11", "Settings"),
)


class HowToScene(ButtonScene):
    def __init__(self, services: Services) -> None:
        self._pages = [page for mode in MODES.values() for page in mode.frontend.help]
        self._tab, self._time = 0, 0.0
        titles = ["Controls", *(page.title for page in self._pages)]
        choices = [(title, partial(self._open, index)) for index, title in enumerate(titles)]
        self._tabs = widgets.row(choices, WIDTH / 2, 84, 216, room=1100)
        done = widgets.row([("Done", services.stack.pop)], WIDTH / 2, 636)
        super().__init__(services.sound, [*self._tabs, *done], services.stack.pop)
        self._open(0)

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 1180, 690))
        super().draw(canvas)
        if self._tab:
            _draw_page(canvas, self._pages[self._tab - 1], self._time)
        else:
            _draw_controls(canvas)

    def turn_page(self, way: int) -> None:
        self._open((self._tab + way) % len(self._tabs))

    def _open(self, tab: int) -> None:
        self._tab, self.buttons.focused = tab, self._tabs[tab]
        for index, button in enumerate(self._tabs):
            button.lit = index == tab


def _draw_controls(canvas: Canvas) -> None:
    for row, cells in enumerate(_CONTROLS):
        for column, cell in enumerate(cells):
            color = style.CREAM if row and column else style.GOLD
            canvas.text(
                cell,
                130 + 265 * column,
                _TOP + (_BOTTOM - _TOP) * (row + 0.5) / len(_CONTROLS),
                24,
                color,
                align=LEFT,
            )


def _draw_page(canvas: Canvas, page: HelpPage, time: float) -> None:
    pitch = (_BOTTOM - _TOP) / len(page.rows)
    for index, (picture, words) in enumerate(page.rows):
        y = _TOP + pitch * (index + 0.5)
        _draw_picture(
            canvas, picture if isinstance(picture, str) else picture(time), page.picture_x, y, pitch - 4
        )
        lines = fonts.wrapped(words, 23, _ROOM, 3)
        for row, line in enumerate(lines):
            canvas.text(line, _WORDS_X, y + 29 * (row - (len(lines) - 1) / 2), 23, align=LEFT)


def _draw_picture(canvas: Canvas, picture: str, x: float, y: float, height: float) -> None:
    if parts := [name for name in picture.split() if name in canvas.atlas]:
        size = min(1.3, height / canvas.atlas[parts[0]].height * ART_SCALE)
        for part in parts:
            canvas.sprite(Layer.TOP, part, x, y, size)
        return
    for place, letter in enumerate(picture):
        if color := BY_LETTER.get(letter.upper()):
            at = x + _BALL * (place - (len(picture) - 1) / 2), y + (18 if letter.islower() else -4)
            canvas.ball(color, *at, _BALL, layer=Layer.TOP_BALLS)
