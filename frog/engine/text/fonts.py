"""Outlined text as images, at the window's own resolution. It is white, for a sprite to tint."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from frog.core.messages import shown
from frog.engine.text import typefaces
from frog.engine.ui.style import INK

_MEASURING_SIZE = 100
# How far ink may reach from a line, in ems. Anything beyond is cut off, so that it covers no other line.
_ABOVE, _BELOW, _BESIDE = 1.15, 0.5, 0.5
_SMALLEST_DIRECT, _FINER = 13, 3  # Text of fewer pixels is drawn so many times larger, and shrunk.
_SLACK = 1.02  # Hinting can widen small text. Beyond this, it is squeezed back to its measured width.


class Placed(NamedTuple):
    left: float
    text: str
    font: ImageFont.FreeTypeFont


def lay_out(text: str, pixels: float) -> tuple[list[Placed], float]:
    """The pieces of a line, each in a font that has its characters; and the line's length."""
    pieces, left = [], 0.0
    for run in typefaces.runs(text):
        font = typefaces.font(run.typeface, pixels)
        pieces.append(Placed(left, run.text, font))
        left += font.getlength(run.text)
    return pieces, left


def render(text: str, pixels: float) -> tuple[Image.Image, float, float]:
    """The image, and where in it the middle of the text's left end is."""
    if pixels >= _SMALLEST_DIRECT:
        return _render(text, pixels)
    # Pillow puts each letter on a whole pixel, which spaces small text unevenly.
    image, x, y = _render(text, pixels * _FINER)
    left, top = -x % _FINER, -y % _FINER
    image = image.crop((-left, -top, image.width, image.height)).reduce(_FINER)
    return image, (x + left) // _FINER, (y + top) // _FINER


def _render(text: str, pixels: float) -> tuple[Image.Image, int, int]:
    pieces, length = lay_out(text, pixels)
    outline, drop = pixels * 0.085, max(1, round(pixels * 0.06))
    left, top, right, bottom = _ink_box(pieces, length, pixels, outline)
    x, y = 2 - int(left), 2 - int(top)
    size = int(right - left) + 5, int(bottom - top) + 5 + drop
    face, edge = Image.new("L", size), Image.new("L", size)
    for piece in pieces:
        at = x + round(piece.left), y
        ImageDraw.Draw(face).text(at, piece.text, 255, piece.font, "ls")
        ImageDraw.Draw(edge).text(at, piece.text, 255, piece.font, "ls", stroke_width=outline)

    shading = _shading(size[1]).resize(size, Image.Resampling.NEAREST)
    image = Image.composite(shading, Image.new("RGB", size, INK), face)
    image.putalpha(ImageChops.lighter(edge, edge.crop((0, -drop, size[0], size[1] - drop))))
    if (excess := round(length - width(text, pixels) * _SLACK)) > 1:
        image = image.resize((max(1, size[0] - excess), size[1]), Image.Resampling.LANCZOS)
    return image, x, y - round(pixels * 0.35)


@lru_cache(maxsize=64)
def _shading(height: int) -> Image.Image:
    """One column of a letter's face, which darkens a little toward its foot."""
    ramp = Image.linear_gradient("L").crop((0, 0, 1, 256)).resize((1, height))
    return ramp.point(lambda v: min(255, 290 - v * 80 // 255)).convert("RGB")


def _ink_box(
    pieces: list[Placed], length: float, pixels: float, outline: float
) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, from the left end of the baseline."""
    left = top = right = bottom = 0.0
    for piece in pieces:
        box = piece.font.getbbox(piece.text, anchor="ls", stroke_width=outline)
        left, right = min(left, piece.left + box[0]), max(right, piece.left + box[2])
        top, bottom = min(top, box[1]), max(bottom, box[3])
    above, below, beside = (reach * pixels + outline for reach in (_ABOVE, _BELOW, _BESIDE))
    return max(left, -beside), max(top, -above), min(right, length + beside), min(bottom, below)


def width(text: str, size: float) -> float:
    return _width(shown(text), size)


@lru_cache(maxsize=2048)
def _width(text: str, size: float) -> float:
    return lay_out(text, _MEASURING_SIZE)[1] * size / _MEASURING_SIZE


def size_to_fit(text: str, size: float, room: float) -> float:
    """`size`, or as much as a third less if the text is too wide for it."""
    needed = width(text, size)
    return size if needed <= room else max(math.ceil(size * 2 / 3), int(size * room / needed))


def shortened(text: str, size: float, room: float) -> str:
    return _shortened(shown(text), size, room)


@lru_cache(maxsize=256)
def _shortened(text: str, size: float, room: float) -> str:
    if width(text, size) <= room:
        return text
    return text[: fitting(text, size, room - width("...", size))].rstrip() + "..."


def wrapped(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    """At most `most` lines. A word too long for a line is broken."""
    return _wrapped(shown(text), size, room, most)


@lru_cache(maxsize=128)
def _wrapped(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    lines: list[str] = []
    while width(text, size) > room and len(lines) < most - 1:
        cut = fitting(text, size, room)
        cut = text.rfind(" ", 1, cut + 1) if " " in text[1 : cut + 1] else max(1, cut)
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return (*lines, shortened(text, size, room))


def balanced(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    """Like `wrapped`, but two lines are made as even as they can be, which leaves no word by itself."""
    return _balanced(shown(text), size, room, most)


@lru_cache(maxsize=64)
def _balanced(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    lines = wrapped(text, size, room, most)
    if len(lines) != 2 or " ".join(lines) != text:
        return lines
    splits = ((text[:cut], text[cut + 1 :]) for cut in range(len(lines[0]) + 1) if text[cut] == " ")
    return min(splits, key=lambda split: max(width(line, size) for line in split))


def size_to_wrap(text: str, sizes: Sequence[float], room: float, most: int) -> float:
    """The first of the sizes at which `most` lines show all of it, or else the last."""
    text = shown(text)
    return next((size for size in sizes if text.endswith(_wrapped(text, size, room, most)[-1])), sizes[-1])


def fitting(text: str, size: float, room: float) -> int:
    """How many characters fit."""
    low, high = 0, min(len(text), typefaces.LONGEST_TEXT)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], size) <= room else (low, middle - 1)
    return low
