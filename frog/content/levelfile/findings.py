"""What is wrong with a level, by its place among the fields. The rules may use it: it touches no file."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from frog.core.geometry import Point, written

Severity = Literal["error", "warning"]
Where = tuple[str | int, ...]  # Keys and indexes, from the top of the document down.
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
REPEAT_MARK = "\0"  # A repeated key is kept as key + mark + count, for the model to refuse.


def plain(text: str) -> str:
    """The text without anything that a terminal or a line of the window would act on."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_OVERRIDES else c
        for c in text
    )


def quoted(text: str) -> str:
    """Half of a surrogate pair, which JSON can hold and pydantic's errors can't, is spelled out."""
    shown = text if len(text) <= 40 else f"{text[:37]}..."
    return f'"{shown.encode(errors="backslashreplace").decode()}"'


@dataclass(frozen=True)
class Finding:
    """A problem whose place in the text has not been looked up yet."""

    where: Where
    message: str
    severity: Severity = "error"
    at_key: bool = False
    spot: tuple[float, float] | None = None  # Where on the board.
    offset: int | None = None  # Where in the text, if it is about no field.


def warning(where: Where, message: str, at: Point | None = None) -> Finding:
    """`{at}` in the message stands for the place on the board."""
    return Finding(where, message.replace("{at}", written(at)) if at else message, "warning", spot=at)
