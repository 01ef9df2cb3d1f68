"""The editor's small controls. They are Buttons, so that they hover, press and sound as the rest do."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache

from PIL.Image import Image

from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.text_entry import TextEntry
from frog.engine.ui.widgets import Button
from frog.marbles.levelfile.letters import read_balls
from frog.marbles.painter.ball_picture import ball_picture
from frog.marbles.rules.balls import USUAL_BALL, Ice

SIZE, FINE = 16, 14  # Of text.
DIM: Rgb = 150, 190, 180
_PADDING = 9
_SHADES: dict[str, Rgb] = {"button": (226, 220, 216), "button-pressed": (170, 160, 155)}
_SLOT_SIZE = 44

Follower = Callable[[Point], None]  # It is told where the pointer goes, until the button is let go.


def nothing() -> None: ...


def span(left: float, right: float, y: float, height: float = 26) -> Box:
    return Box((left + right) / 2, y, right - left, height)


def fill(canvas: Canvas, box: Box, color: Rgb, opacity: float = 1) -> None:
    corner = box.x - box.width / 2, box.y - box.height / 2
    canvas.region(
        canvas.atlas.part("editor-fill", 23, 23, 2, 2),
        corner,
        (box.width / 2, box.height / 2),
        color,
        opacity,
    )


def draw_ball(canvas: Canvas, letters: str, x: float, y: float, size: float, opacity: float = 1) -> None:
    """In the top layer, where a dialog can cover it. A gap is an empty place."""
    if picture := _ball_picture(letters):
        width = size * picture.width / (2 * USUAL_BALL)
        canvas.picture(picture, (x - width / 2, y - width / 2), width, opacity=opacity)
    else:
        canvas.sprite(Layer.TOP, "editor-slot", x, y, size / _SLOT_SIZE, color=DIM, opacity=opacity)


@cache
def _ball_picture(letters: str) -> Image | None:
    ball = read_balls(letters)[0]
    if isinstance(ball, Ice):
        return ball_picture(ball.color, True, USUAL_BALL)
    return ball_picture(ball, False, USUAL_BALL) if ball else None


@dataclass(eq=False, kw_only=True)
class Widget(Button):
    size: float = SIZE
    tip: str = ""
    enabled: bool = True
    grab: Callable[[Point, bool], Follower] | None = None  # Acts on the press, and is told of Shift.
    erase: Callable[[], None] = nothing  # A right click.

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x, y)

    def draw(self, canvas: Canvas, art: str) -> None:
        """By itself, it is only a place to click."""

    @property
    def left(self) -> float:
        return self.box.x - self.box.width / 2


@dataclass(eq=False, kw_only=True)
class Label(Widget):
    color: Rgb = style.CREAM
    align: float = LEFT

    def contains(self, x: float, y: float) -> bool:
        return False

    def draw(self, canvas: Canvas, art: str) -> None:
        x, room = self.left + self.align * self.box.width, self.box.width
        size = fonts.size_to_fit(self.label, self.size, room) if self.size > FINE else self.size
        canvas.text(self.label, x, self.box.y, max(FINE - 1, size), self.color, align=self.align, room=room)


def label(text: str, box: Box, color: Rgb = style.CREAM, size: float = SIZE, align: float = LEFT) -> Label:
    return Label(text, nothing, box, size=size, color=color, align=align)


@dataclass(eq=False, kw_only=True)
class Drawing(Label):
    paint: Callable[[Canvas], None]

    def draw(self, canvas: Canvas, art: str) -> None:
        self.paint(canvas)


def drawing(box: Box, paint: Callable[[Canvas], None]) -> Drawing:
    return Drawing("", nothing, box, paint=paint)


@dataclass(eq=False, kw_only=True)
class Key(Widget):
    """Its icon is over its label if it is tall, by itself if it is narrow, and otherwise beside it."""

    icon: str = ""
    icon_stretch: Point = (1, 1)
    icon_angle: float = 0
    ball: str = ""  # In the place of an icon.
    bare: bool = False  # Only the icon shows.
    alert: Rgb | None = None

    def draw(self, canvas: Canvas, art: str) -> None:
        box, opacity = self.box, 1 if self.enabled else 0.4
        art = art if self.enabled else "button"
        x, y = box.x, box.y - (0 if art == "button-pressed" else 1)
        if not self.bare:
            face = "editor-key-lit" if self.lit else "editor-key"
            plates.frame(
                canvas,
                face,
                box,
                style.WHITE if self.lit else _SHADES.get(art, style.WHITE),
                (1 + opacity) / 2,
            )
        color = style.WHITE if self.lit or art != "button" else style.CREAM
        scale = min(1, (box.height - 8) / 30) * (1.15 if self.bare and art != "button" else 1)
        if not self.icon and not self.ball:
            room = box.width - 10
            size = max(FINE - 2, fonts.size_to_fit(self.label, self.size, room))
            canvas.text(self.label, x, y, size, color, room=room, opacity=opacity)
        elif box.height > 44:
            self._draw_icon(canvas, x, y - 7, 0.9, opacity)
            canvas.text(self.label, x, y + 15, FINE - 1, color, room=box.width - 4, opacity=opacity)
        elif box.width < 56:
            self._draw_icon(canvas, x, y, scale, opacity)
        else:
            self._draw_beside(canvas, x, y, scale, color, opacity)
        if self.alert:
            at = box.x + box.width / 2 - 5, box.y - box.height / 2 + 4
            canvas.sprite(Layer.TOP, "dot-rim", *at, 1.1)
            canvas.sprite(Layer.TOP, "dot", *at, 1.05, color=self.alert)

    def _draw_beside(
        self, canvas: Canvas, x: float, y: float, scale: float, color: Rgb, opacity: float
    ) -> None:
        """The icon and the label. The icon gives way to a long label."""
        room, icon = self.box.width - 8, 30 * scale + 4
        size = min(self.size, max(FINE, fonts.size_to_fit(self.label, self.size, room - icon)))
        if (width := icon + fonts.width(self.label, size)) > room + 4:
            canvas.text(self.label, x, y, self.size, color, room=room, opacity=opacity)
            return
        self._draw_icon(canvas, x - width / 2 + 14 * scale, y, scale, opacity)
        canvas.text(self.label, x - width / 2 + icon - 1, y, size, color, align=LEFT, opacity=opacity)

    def _draw_icon(self, canvas: Canvas, x: float, y: float, scale: float, opacity: float) -> None:
        if self.ball:
            draw_ball(canvas, self.ball, x, y, 29 * scale, opacity)
        else:
            name, stretch = f"editor-{self.icon}", self.icon_stretch
            canvas.sprite(
                Layer.TOP, name, x, y, scale, angle=self.icon_angle, stretch=stretch, opacity=opacity
            )


@dataclass(eq=False, kw_only=True)
class Chip(Widget):
    """One of a choice, or of a set."""

    @staticmethod
    def width_for(text: str) -> float:
        return math.ceil(fonts.width(text, FINE)) + 22

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, "editor-key-lit" if self.lit else "editor-well", self.box)
        if art != "button" and not self.lit:
            plates.frame(canvas, "editor-ring", self.box, style.GOLD, 0.7)
        color = style.WHITE if self.lit else DIM if art == "button" else style.CREAM
        canvas.text(self.label, self.box.x, self.box.y - self.lit, FINE, color, room=self.box.width - 12)


@dataclass(eq=False, kw_only=True)
class Switch(Widget):
    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, "bar", self.box)
        if self.lit:
            plates.frame(canvas, "bar-fill", self.box, style.LEAF)
        x = self.box.x + (self.box.width - self.box.height) / 2 * (1 if self.lit else -1)
        tint = style.WHITE if self.lit or art != "button" else (190, 185, 180)
        canvas.sprite(Layer.TOP, "editor-knob", x, self.box.y, color=tint)


@dataclass(eq=False, kw_only=True)
class BallCell(Widget):
    """`ball` is empty for the place after the last, and one that is not `enabled` is left out of a set."""

    ball: str

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y, size, _ = self.box
        size = size - 2 if art == "button" else size + 2
        draw_ball(canvas, self.ball or "_", x, y, size, 1 if self.enabled else 0.3)
        if not self.ball:
            canvas.sprite(Layer.TOP, "editor-plus", x, y, size / 48, color=style.MINT)


@dataclass(eq=False, kw_only=True)
class TextBox(Widget):
    """`label` names it, and `text` is what it holds."""

    key: Hashable  # The same from one layout to the next.
    text: str
    commit: Callable[[str], None]
    placeholder: str = ""
    dimmed: bool = False
    short: bool = False  # Such as a number, which is centered, and is all selected by a click.
    faulty: bool = False
    entry: TextEntry | None = None  # While it is being typed in.

    def new_entry(self) -> TextEntry:
        return TextEntry(self.text, self.size, self.box.width - 2 * _PADDING)

    def text_left(self, shown: str) -> float:
        return max(self.left + _PADDING, self.box.x - fonts.width(shown, self.size) / 2 if self.short else 0)

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, "editor-well", self.box)
        if self.entry or self.faulty or art != "button":
            color = style.ALARM if self.faulty else style.GOLD
            plates.frame(canvas, "editor-ring", self.box, color, 1 if self.entry or self.faulty else 0.5)
        if self.entry:
            self._draw_entry(canvas, self.entry)
            return
        text = self.text[:200] or self.placeholder
        color, room = DIM if self.dimmed or not self.text else style.CREAM, self.box.width - 2 * _PADDING + 4
        opacity = 1 if self.text else 0.65
        canvas.text(
            text, self.text_left(text), self.box.y, self.size, color, align=LEFT, room=room, opacity=opacity
        )

    def _draw_entry(self, canvas: Canvas, entry: TextEntry) -> None:
        shown, y, height = entry.in_view, self.box.y, self.size + 3
        left = self.text_left(shown)
        caret, anchor = left + entry.offset(entry.caret), left + entry.offset(entry.anchor)
        if entry.selected:
            fill(canvas, span(min(caret, anchor) - 1, max(caret, anchor) + 1, y, height), style.SKY, 0.55)
        canvas.text(shown, left, y, self.size, style.WHITE, align=LEFT)
        fill(canvas, Box(round(caret) + 1, y, 2, height), style.GOLD)
