"""What is wrong with a level file, and where."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Literal

Severity = Literal["error", "warning"]
Where = tuple[str | int, ...]  # Keys and indexes, from the top of the document down.

_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain(text: str) -> str:
    """The text without anything that a terminal or a line of the window would act on."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_OVERRIDES else c
        for c in text
    )


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


@dataclass(frozen=True)
class Finding:
    """A problem whose place in the text has not been looked up yet."""

    where: Where
    message: str
    severity: Severity = "error"
    at_key: bool = False
    spot: tuple[float, float] | None = None  # Where on the board.


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    column: int
    severity: Severity
    message: str

    def __str__(self) -> str:
        return plain(f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}")

    def briefly(self) -> str:
        """Without the file's folders, for where room is short."""
        return str(replace(self, file=PurePath(self.file).name))


class LevelError(Exception):
    """A level that can't be played. Its text has one `file:line:column: error: ...` line a problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
