"""Balls as a level writes them: a letter each, `#` for stone, `*` for wild, `(R)` for ice, `_` for a gap."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from frog.content.levelfile.findings import quoted
from frog.marbles.rules.balls import BY_LETTER, COLORS, Color, Ice
from frog.marbles.rules.level import Opening

_LETTERS = "".join(color.letter for color in COLORS)
_ICE = re.compile(rf"\([{_LETTERS}]\)")
_BALL = re.compile(rf"{_ICE.pattern}|.")
_SIGNS = {"_": "a gap", "#": "a stone", "*": "a wild ball", "(": "ice"}


def read_balls(letters: str) -> Opening:
    """From text that has passed `tidy_balls`."""
    return tuple(
        Ice(BY_LETTER[ball[1]]) if ball[1:] else BY_LETTER.get(ball) for ball in split_balls(letters)
    )


def split_balls(letters: str) -> list[str]:
    return _BALL.findall(letters)


def read_colors(letters: str) -> tuple[Color, ...]:
    return tuple(BY_LETTER[letter] for letter in letters)


def count_balls(letters: str) -> int:
    return len(letters) - 2 * letters.count("(")


def tidy_balls(text: str, signs: str) -> str:
    """In capitals and without spaces. `signs` are those that it may have beside the colors."""
    letters = "".join(text.split()).upper()
    plain = _ICE.sub("", letters) if "(" in signs else letters
    if "(" in signs and ("(" in plain or ")" in plain):
        raise ValueError("has brackets that don't hold one color; write each ice ball as in (R)(R)")
    if not (strange := set(plain) - set(_LETTERS + signs)):
        return letters
    sign = min(strange)
    choices = [f"{color.letter} {color}" for color in COLORS]
    choices += [f"{'(R)' if each == '(' else each} {_SIGNS[each].removeprefix('a ')}" for each in signs]
    what = f"{_SIGNS[sign]}, and has no place here" if sign in _SIGNS else "not a ball"
    raise ValueError(f"has {quoted(sign)}, which is {what}; use {', '.join(choices)}")


def pattern(signs: str) -> str:
    """For the schema."""
    return f"^[{_LETTERS}{signs.replace('(', '()')} ]*$"


def signs_in(schema_pattern: str) -> str | None:
    """The reverse of `pattern`. None for a pattern of something else."""
    match = re.fullmatch(rf"\^\[{_LETTERS}(.*) \]\*\$", schema_pattern)
    return match[1].replace(")", "") if match else None


def _each_once(letters: str) -> str:
    if not letters:
        raise ValueError('needs at least one color, as in "BPWC"')
    if twice := next((letter for letter in _LETTERS if letters.count(letter) > 1), None):
        raise ValueError(f"has {quoted(twice)} twice; name each color once")
    return letters


def _written_with(signs: str) -> tuple[Any, Any]:
    return AfterValidator(lambda text: tidy_balls(text, signs)), Field(
        json_schema_extra={"pattern": pattern(signs)}
    )


_COLORS, _SHOTS, _CHAIN = map(_written_with, ("", "*", "_#*("))
Palette = Annotated[str, *_COLORS, AfterValidator(_each_once)]
ShotLetters = Annotated[str, *_SHOTS]
ChainLetters = Annotated[str, *_CHAIN]
