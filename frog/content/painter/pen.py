"""Smooth marks and labels, for marking up a preview."""

import font_fredoka_one
from PIL import Image, ImageDraw, ImageFont

from frog.core.geometry import Point

UMBER, PAPER, AMBER, AZURE, RED = "#1b1208", "#fff7de", "#ffd954", "#9fe8ff", "#ff5a48"
_FINE = 2  # The marks are drawn large and shrunk, as Pillow doesn't smooth their edges.


class Pen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGBA", (size[0] * _FINE, size[1] * _FINE))
        self._draw = ImageDraw.Draw(self.image)

    def box(self, corner: Point, opposite: Point, color: str) -> None:
        self._draw.rectangle([_fine(corner), _fine(opposite)], color)

    def circle(self, at: Point, radius: float, fill: str | None, edge: str, width: int) -> None:
        self._draw.circle(_fine(at), radius * _FINE, fill, edge, width * _FINE)

    def text(self, at: Point, text: str, size: int, color: str, anchor: str = "mm") -> None:
        font = ImageFont.truetype(font_fredoka_one.FredokaOne, size * _FINE)
        self._draw.text(_fine(at), text, color, font, anchor, stroke_width=2 * _FINE, stroke_fill=UMBER)


def _fine(point: Point) -> Point:
    return point[0] * _FINE, point[1] * _FINE
