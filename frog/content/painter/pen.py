"""Smooth marks and labels, for marking up a preview."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from frog.core.geometry import Point
from frog.engine.text import fonts, typefaces

UMBER, PAPER, AMBER, AZURE, RED = "#1b1208", "#fff7de", "#ffd954", "#9fe8ff", "#ff5a48"
PINK = "#ff9fe0"
_FINE = 2  # The marks are drawn large and shrunk, as Pillow doesn't smooth their edges.


class Pen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGBA", (size[0] * _FINE, size[1] * _FINE))
        self._draw = ImageDraw.Draw(self.image)

    def box(self, corner: Point, opposite: Point, color: str) -> None:
        self._draw.rectangle([_fine(corner), _fine(opposite)], color)

    def circle(self, at: Point, radius: float, fill: str | None, edge: str, width: int) -> None:
        self._draw.circle(_fine(at), radius * _FINE, fill, edge, width * _FINE)

    def line(self, points: Sequence[Point], color: str, width: int) -> None:
        self._draw.line([_fine(point) for point in points], color, width * _FINE, "curve")

    def text(self, at: Point, text: str, size: int, color: str, anchor: str = "mm") -> None:
        """One line. `anchor` is as in Pillow."""
        (x, y), (pieces, length) = _fine(at), fonts.lay_out(text, size * _FINE)
        font = typefaces.font(typefaces.GAME_TYPEFACE, size * _FINE)
        x -= length * "lmr".index(anchor[0]) / 2
        y += font.getbbox("H", anchor="l" + anchor[1])[3]  # To the baseline, which every font shares.
        for left, words, face in pieces:
            self._draw.text(
                (x + left, y), words, color, face, "ls", stroke_width=2 * _FINE, stroke_fill=UMBER
            )


def _fine(point: Point) -> Point:
    return point[0] * _FINE, point[1] * _FINE
