"""Outlined text as images, at the window's own resolution. It is white, for a sprite to tint."""

import contextlib
import math
import subprocess
from functools import cache, lru_cache

import font_fredoka_one
from PIL import Image, ImageChops, ImageDraw, ImageFont

from frog.engine.ui.style import INK

_GAME_FONT: str = font_fredoka_one.FredokaOne
_MEASURING_SIZE = 100
_NO_SUCH_CHARACTER = "\U0010fffd"
# Pillow finds these by name in the font folders of Windows and macOS.
_WIDE_FONTS = (
    *("segoeuib.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttc", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "DejaVuSans-Bold.ttf"),
)


def render(text: str, pixels: float) -> tuple[Image.Image, float, float]:
    """The image, and where in it the middle of the text's left end is."""
    font = _font(_font_for(text), pixels)
    outline, drop = max(1.0, pixels * 0.085), max(1, round(pixels * 0.06))
    left, top, right, bottom = font.getbbox(text, anchor="ls", stroke_width=outline)
    origin = 2 - int(left), 2 - int(top)
    size = int(right - left) + 5, int(bottom - top) + 5 + drop
    face, edge = Image.new("L", size), Image.new("L", size)
    ImageDraw.Draw(face).text(origin, text, 255, font, "ls")
    ImageDraw.Draw(edge).text(origin, text, 255, font, "ls", stroke_width=outline)

    shading = Image.linear_gradient("L").resize(size).point(lambda v: min(255, 290 - v * 80 // 255))
    image = Image.composite(shading.convert("RGB"), Image.new("RGB", size, INK), face)
    image.putalpha(ImageChops.lighter(edge, ImageChops.offset(edge, 0, drop)))
    return image, origin[0], origin[1] - round(pixels * 0.35)


@lru_cache(maxsize=2048)
def width(text: str, size: float) -> float:
    return _font(_font_for(text), _MEASURING_SIZE).getlength(text) * size / _MEASURING_SIZE


@lru_cache(maxsize=256)
def size_to_fit(text: str, size: float, room: float) -> float:
    """`size`, or as much as a third less if the text is too wide for it."""
    needed = width(text, size)
    return size if needed <= room else max(math.ceil(size * 2 / 3), int(size * room / needed))


@lru_cache(maxsize=256)
def shortened(text: str, size: float, room: float) -> str:
    if width(text, size) <= room:
        return text
    return text[: _fitting(text, size, room - width("...", size))].rstrip() + "..."


@lru_cache(maxsize=64)
def wrapped(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    """At most `most` lines. A word too long for a line is broken."""
    lines: list[str] = []
    while width(text, size) > room and len(lines) < most - 1:
        cut = _fitting(text, size, room)
        cut = text.rfind(" ", 1, cut + 1) if " " in text[1 : cut + 1] else max(1, cut)
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return (*lines, shortened(text, size, room))


def _fitting(text: str, size: float, room: float) -> int:
    """How many characters fit."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], size) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=32)
def _font(file: str, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, pixels)


def _font_for(text: str) -> str:
    """The game's font, unless an author wrote in a script that it lacks."""
    foreign = frozenset(c for c in text if not c.isascii() and not c.isspace() and not _has(_GAME_FONT, c))
    return _system_font(foreign) if foreign else _GAME_FONT


@lru_cache(maxsize=64)
def _system_font(characters: frozenset[str]) -> str:
    candidates = [_GAME_FONT, *_WIDE_FONTS]
    pattern = ":bold:charset=" + " ".join(f"{ord(character):x}" for character in characters)
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        command = ["fc-match", "--format=%{file}", pattern]
        candidates.insert(1, subprocess.run(command, capture_output=True, text=True, timeout=2).stdout)
    usable = filter(_opens, candidates)
    return max(usable, key=lambda file: sum(_has(file, character) for character in characters))


@cache
def _opens(file: str) -> bool:
    try:
        return bool(_font(file, 16))
    except OSError:
        return False


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    font = _font(file, 16)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER))
