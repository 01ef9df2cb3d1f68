"""What is wrong with a level file, by its line and column."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath

from frog.content.levelfile.findings import Severity, plain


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
