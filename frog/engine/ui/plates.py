"""Plates, panels and bars of any size, from art whose edges keep their shape."""

from itertools import pairwise
from typing import NamedTuple

from frog.core.geometry import Rgb
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render.canvas import RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui.style import CREAM, GOLD, SMALL, WHITE

_KEPT_EDGE = {"panel": 48, "bar": 14, "bar-fill": 14, "card-well": 16, "card-badge": 16}
_KEPT_EDGE |= dict.fromkeys(("editor-key", "editor-key-lit", "editor-well", "editor-ring"), 10)
_KEPT_EDGE |= dict.fromkeys(("editor-frame", "editor-sheet"), 20)
_USUAL_EDGE = 32
BADGE_HEIGHT = 32


class Box(NamedTuple):
    """A rectangle, by its center."""

    x: float
    y: float
    width: float
    height: float

    def contains(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2


def frame(
    canvas: Canvas, name: str, box: Box, color: Rgb = WHITE, opacity: float = 1, hollow: bool = False
) -> None:
    """`hollow` leaves out a middle that is clear or covered, which spares a software renderer the work."""
    canvas.draw_cached(_draw_slices, name, box, color, min(1, opacity), hollow)


def _draw_slices(canvas: Canvas, name: str, box: Box, color: Rgb, opacity: float, hollow: bool) -> None:
    image, edge = canvas.atlas[name], _KEPT_EDGE.get(name, _USUAL_EDGE)
    art_width, art_height = canvas.atlas.size(name)
    shrink = min(1, box.height / art_height, box.width / (2 * edge))
    columns = _slices(image.width, image.anchor_x, art_width, edge, box.x, box.width, shrink)
    rows = _slices(image.height, image.anchor_y, art_height, edge, box.y, box.height, shrink)
    for top, tall, y, down in rows:
        for left, wide, x, across in columns:
            if hollow and 0 < top < rows[-1][0] and 0 < left < columns[-1][0]:
                continue
            part = canvas.atlas.part(name, left, top, wide, tall)
            canvas.region(part, (x, y), (across, down), color, opacity)


def _slices(
    texels: int, anchor: float, art_size: float, edge: float, center: float, size: float, shrink: float
) -> list[tuple[int, int, float, float]]:
    """Along one axis, each slice's first texel, its texel count, its place and its scale."""
    scale = shrink / ART_SCALE
    extra = size - art_size * shrink
    if abs(extra) < 0.01:
        return [(0, texels, center - anchor * scale, scale)]
    middle = (art_size / 2 - edge) * ART_SCALE
    cuts = 0, round(anchor - middle), round(anchor + middle), texels
    places = [center + (cut - anchor) * scale + extra * (0.5 if cut > anchor else -0.5) for cut in cuts]
    return [
        (first, last - first, start, (end - start) / (last - first))
        for (first, last), (start, end) in zip(pairwise(cuts), pairwise(places), strict=True)
        if last > first
    ]


def bar(canvas: Canvas, box: Box, filled: float, color: Rgb = GOLD) -> None:
    frame(canvas, "bar", box)
    if filled > 0:
        width = box.height + (box.width - box.height) * min(1, filled)
        fill = Box(box.x - (box.width - width) / 2, box.y, width, box.height)
        frame(canvas, "bar-fill", fill, color, opacity=filled * 150)


def caption(
    canvas: Canvas, text: str, x: float, y: float, opacity: float = 1, color: Rgb = CREAM, room: float = 900
) -> None:
    """A few lines on a plate that fits them. More lines grow upward."""
    lines = fonts.wrapped(text, SMALL, room, 3)
    extra = 26 * (len(lines) - 1)
    width = max(fonts.width(line, SMALL) for line in lines) + 84
    frame(canvas, "plate", Box(x, y - extra / 2, width, 60 + extra * 1.3), opacity=opacity)
    for index, line in enumerate(lines):
        canvas.text(line, x, y - extra + 26 * index - 1, SMALL, color, opacity=opacity)


def badge(
    canvas: Canvas, text: str, icon: tuple[str, float] | None, x: float, y: float, align: float
) -> None:
    """A few words on a small plate. `icon` is a sprite and its scale."""
    width = fonts.width(text, 17) + (56 if icon else 28)
    left = x - width * align
    frame(canvas, "card-badge", Box(left + width / 2, y, width, BADGE_HEIGHT))
    if icon:
        canvas.sprite(Layer.TOP, icon[0], left + 24, y - 1, icon[1])
    canvas.text(text, left + width - 14, y - 1, 17, GOLD, align=RIGHT)
