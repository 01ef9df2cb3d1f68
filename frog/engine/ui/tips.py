"""A card that tells the player what to press."""

from collections.abc import Sequence

from frog.core.geometry import Point
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates
from frog.engine.ui.plates import Box

_SIZE = 18
_LINE = 24


def card_size(lines: Sequence[str]) -> Point:
    return max(fonts.width(line, _SIZE) for line in lines) + 112, _LINE * len(lines) + 46


def draw_card(canvas: Canvas, lines: Sequence[str], at: Point, opacity: float) -> None:
    if opacity < 0.02:
        return
    (x, y), (width, height) = at, card_size(lines)
    plates.frame(canvas, "plate", Box(x, y, width, height), opacity=opacity)
    left = x - width / 2 + 78
    canvas.sprite(Layer.TOP, "mouse", left - 28, y - 1, opacity=opacity)
    for index, line in enumerate(lines):
        row = y - 1 + _LINE * (index - (len(lines) - 1) / 2)
        canvas.text(line, left, row, _SIZE, align=LEFT, opacity=opacity)
