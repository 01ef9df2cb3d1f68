"""Cards on the board: what to press, and a level's hint. Each is a face for a `Label`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import WIDTH, Point, Rgb, clamp
from frog.core.messages import derived, shown
from frog.engine.effects.labels import Label, Labels
from frog.engine.render.canvas import CENTER, LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box

_FADE_IN = 0.2
_SHORTEST_HINT = 6
_HINT_LAYOUTS = (
    (style.SMALL, 700),
    (style.SMALL, 400),
    (16, 460),
    (18, 260),
    (16, 180),
)  # Text size, and room.
_MOST_ROWS, _MOST_PAGES = 6, 4
_OVER_THE_NAME = 219, hud.ROW


@dataclass(frozen=True)
class Card:
    lines: tuple[str, ...]  # Each may hold line breaks.
    text_size: float = 18
    color: Rgb = style.CREAM
    icon: str = ""  # A sprite, at the left.
    least_width: float = 0

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(row for line in self.lines for row in shown(line).split("\n"))

    @property
    def size(self) -> Point:
        width = max(fonts.width(line, self.text_size) for line in self.rows) + (112 if self.icon else 76)
        return max(self.least_width, width), max(hud.PLATE_HEIGHT, self.leading * len(self.rows) + self._rim)

    @property
    def leading(self) -> int:
        return round(self.text_size * 1.25)

    @property
    def _rim(self) -> float:
        return 42 if self.text_size > 14 else 30

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        if (opacity := round(opacity * clamp(age / _FADE_IN), 2)) > 0.02:
            canvas.draw_cached(_draw_card, self, self.rows, x, y, opacity)


def _draw_card(canvas: Canvas, card: Card, rows: Sequence[str], x: float, y: float, opacity: float) -> None:
    half = card.size[0] / 2
    x = min(WIDTH - half, max(half, x))  # It may have grown since it was placed, in another language.
    plates.frame(canvas, "plate", Box(x, y, *card.size), opacity=opacity)
    if card.icon:
        x += 78 - card.size[0] / 2
        canvas.sprite(Layer.TOP, card.icon, x - 28, y - 1, opacity=opacity)
    for index, line in enumerate(rows):
        row = y - 1 + card.leading * (index - (len(rows) - 1) / 2)
        align = LEFT if card.icon else CENTER
        canvas.text(line, x, row, card.text_size, card.color, align=align, opacity=opacity)


class _Pages:
    """A hint that must fit in the HUD, shown two lines at a time."""

    def __init__(self, text: str, seconds: float) -> None:
        self._text, self._seconds = text, seconds
        self.size = self.pages[0].size

    @property
    def pages(self) -> list[Card]:
        lines = fonts.wrapped(self._text, 14, 238, 2 * _MOST_PAGES)
        return [
            Card(lines[row : row + 2], 14, style.GOLD, least_width=314) for row in range(0, len(lines), 2)
        ]

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        pages = self.pages
        pages[int(age / self._seconds * len(pages)) % len(pages)].draw(canvas, x, y, age, opacity)


def controls_label(lines: Sequence[str], near: Point) -> Label:
    """It stays until it is dismissed."""
    rows = tuple(lines)
    return Label([Card(rows, icon="mouse"), Card(rows), Card(rows, 15)], near, math.inf)


class ControlsCard:
    """It names the player's own controls, and is replaced if they or the device in hand change."""

    def __init__(
        self, lines: Sequence[str], near: Point, labels: Labels, spell_out: Callable[[str], str]
    ) -> None:
        self._lines, self._near, self._labels, self._spell_out = lines, near, labels, spell_out
        self._label: Label | None = None
        self._shown: list[str] = []

    def show(self) -> None:
        lines = [self._spell_out(line) for line in self._lines]
        self._shown = [shown(line) for line in lines]
        self._label = controls_label(lines, self._near)
        self._labels.add(self._label)

    def update(self) -> None:
        if self._label and self._shown != [shown(self._spell_out(line)) for line in self._lines]:
            self.dismiss()
            self.show()

    def dismiss(self) -> None:
        if self._label:
            self._label.dismiss()
        self._label = None


def hint_label(text: str, seconds: float, near: Point = (WIDTH / 2, 300), in_hud: bool = True) -> Label:
    """Shown in full for `seconds` or more.

    On a board with no room for it, it covers the level's name, or without `in_hud` it is cut short.
    """
    cards = [
        Card((derived(partial(_balanced, size=size, room=room), text),), size, style.GOLD)
        for size, room in _HINT_LAYOUTS
    ]
    whole = [card for card in cards if not card.rows[-1].endswith("...") or shown(text).endswith("...")]
    seconds = max(_SHORTEST_HINT, seconds + 1)
    if not in_hud:
        return Label([*whole, *(card for card in cards if card not in whole)], near, seconds)
    return Label(whole or cards[:1], near, seconds, refuge=(_Pages(text, seconds), _OVER_THE_NAME))


def _balanced(text: str, size: float, room: float) -> str:
    """Wrapped into lines of about one length, which makes the smallest card."""
    lines = fonts.wrapped(text, size, room, _MOST_ROWS)
    even = fonts.wrapped(text, size, min(room, fonts.width(text, size) / len(lines) + 3 * size), _MOST_ROWS)
    return "\n".join(even if len(even) == len(lines) < _MOST_ROWS else lines)
