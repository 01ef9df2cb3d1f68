"""Which font each character comes from: the game's own if it has it, or else one of the system's."""

import subprocess
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import font_fredoka_one
from PIL import ImageFont


class Typeface(NamedTuple):
    file: str
    number: int = 0  # Within a file that holds several.


class Run(NamedTuple):
    """A stretch of a line that is all in one typeface."""

    typeface: Typeface
    text: str


GAME_TYPEFACE = Typeface(font_fredoka_one.FredokaOne)
LONGEST_TEXT = 4000  # Characters. No screen has room for as many.
_MOST_MARKS = 4  # On one letter. Real writing needs no more.
_JOINERS = "\u200c\u200d"  # They draw nothing, but change the shapes of their neighbors.
_NO_SUCH_CHARACTER = "\U0010fffd"
_EVERY_CHARACTER = 0, 0x110000
# Pillow finds these by name in the font folders of Windows and macOS.
_USUAL_FONTS = (
    *("segoeuib.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttc", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "DejaVuSans-Bold.ttf"),
)


@lru_cache(maxsize=64)
def font(typeface: Typeface, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(typeface.file, pixels, typeface.number)


def runs(text: str) -> list[Run]:
    """Any text as one line, from left to right."""
    text = text[:LONGEST_TEXT]
    if text.isascii() and text.isprintable():
        return [Run(GAME_TYPEFACE, text)]
    letters = list(_letters(text))
    # Pillow puts words in reading order only within a run, so such a line keeps to one font if it can.
    backward = next((letter for letter in letters if _direction(letter) == "R"), None)
    preferred = _set(backward, GAME_TYPEFACE).typeface if backward else GAME_TYPEFACE
    pieces = (_set(letter, preferred) for letter in letters)
    found = [
        Run(typeface, "".join(piece.text for piece in group))
        for typeface, group in groupby(pieces, lambda piece: piece.typeface)
    ]
    return found[::-1] if next(filter(None, map(_direction, letters)), "L") == "R" else found


def _letters(text: str) -> Iterator[str]:
    """Each character that takes up room, with its accents. A heap of accents is thinned."""
    letter = ""
    for character in unicodedata.normalize("NFD", text):
        kind = unicodedata.category(character)
        if kind[0] == "M" or character in _JOINERS or "\u1160" <= character <= "\u11ff":  # Korean's vowels.
            if letter and len(letter) <= _MOST_MARKS and character not in letter:
                letter += character
        elif kind != "Cf":
            if letter:
                yield unicodedata.normalize("NFC", letter)
            letter = " " if kind[0] == "Z" or kind in ("Cc", "Cs") else character
    if letter:
        yield unicodedata.normalize("NFC", letter)


def _direction(letter: str) -> str:
    """L or R, or nothing for a letter that goes along with its neighbors."""
    return {"L": "L", "R": "R", "AL": "R"}.get(unicodedata.bidirectional(letter[0]), "")


@lru_cache(maxsize=4096)
def _set(letter: str, preferred: Typeface) -> Run:
    """A letter in the first typeface that has it. Failing that it loses its accents, or becomes a ?."""
    for text in dict.fromkeys((letter, letter[0])):
        for typeface in _candidates(text[0], preferred):
            if all(character in _JOINERS or _has(typeface, character) for character in text):
                return Run(typeface, text)
    return Run(GAME_TYPEFACE, "?")


def _candidates(character: str, preferred: Typeface) -> Iterator[Typeface]:
    yield from (preferred, GAME_TYPEFACE)
    for typeface, edges in _system_typefaces():
        if bisect(edges, ord(character)) % 2:
            yield typeface


@cache
def _system_typefaces() -> list[tuple[Typeface, tuple[int, ...]]]:
    """The best first, each with the code points at which the ranges that it may cover start and stop."""
    command = ["fc-match", "--sort", "--format=%{index}\t%{charset}\t%{color}\t%{file}\n", "sans:bold"]
    hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Windows would flash a console.
    try:
        listing = subprocess.run(
            command, capture_output=True, errors="surrogateescape", timeout=2, creationflags=hidden
        ).stdout
    except (OSError, subprocess.SubprocessError):
        listing = ""
    rows = [row for line in listing.splitlines() if len(row := line.split("\t", 3)) == 4]
    return [
        (Typeface(file, int(number)), _edges(charset))
        for number, charset, color, file in rows
        if color != "True"  # Colored emoji have no outline to draw.
    ] or [(Typeface(name), _EVERY_CHARACTER) for name in _USUAL_FONTS]


def _edges(charset: str) -> tuple[int, ...]:
    """From fontconfig's form, such as `20-7e a0`."""
    ranges = [each.split("-") for each in charset.split()]
    return tuple(edge for ends in ranges for edge in (int(ends[0], 16), int(ends[-1], 16) + 1))


@lru_cache(maxsize=4096)
def _has(typeface: Typeface, character: str) -> bool:
    if not (probe := _probe(typeface)):
        return False
    return character == " " or bytes(probe.getmask(character)) != bytes(probe.getmask(_NO_SUCH_CHARACTER))


@cache
def _probe(typeface: Typeface) -> ImageFont.FreeTypeFont | None:
    """With the basic layout, which draws a missing character as a box and nothing else."""
    try:
        return ImageFont.truetype(typeface.file, 16, typeface.number, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None
