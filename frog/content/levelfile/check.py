"""Everything there is to say about some level files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.model import LevelFile, MarbleFile
from frog.content.levelfile.problems import Finding, LevelError, Problem
from frog.content.levelfile.read import interpret, locate
from frog.content.packs import catalog
from frog.core.level import Level, MarbleLevel
from frog.marbles.levelfile.warnings import warnings_for
from frog.modes.dash.file import DashFile, stage_warnings


@dataclass(frozen=True)
class Inspection:
    """With a level, the problems are warnings; without one, they are errors."""

    problems: list[Problem]
    findings: list[Finding] = field(default_factory=list)
    file: LevelFile | None = None
    level: Level | None = None

    def playable(self) -> Level:
        if self.level is None:
            raise LevelError(self.problems)
        return self.level


def inspect(document: Document) -> Inspection:
    file, level, findings = interpret(document)
    if isinstance(file, MarbleFile) and isinstance(level, MarbleLevel):
        findings = warnings_for(file, level)
    elif isinstance(file, DashFile) and level:
        findings = stage_warnings(file)
    return Inspection(locate(document, findings), findings, file, level)


def inspect_file(path: Path) -> Inspection:
    try:
        return inspect(read_document(path))
    except LevelError as error:
        return Inspection(list(error.problems))


def inspect_paths(paths: Iterable[Path]) -> Iterator[tuple[Path, Inspection]]:
    """Each file, and each level file in each folder."""
    for path in paths:
        files = catalog.level_files(path) if path.is_dir() else [path]
        if not files:
            yield (
                path,
                Inspection([Problem(str(path), 1, 1, "error", "this folder has no .json level files")]),
            )
        for file in files:
            yield file, inspect_file(file)
