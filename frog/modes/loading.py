"""Reading and checking level files of any mode."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.problems import LevelError, Problem
from frog.content.levelfile.read import Inspection, LevelReader
from frog.content.packs import catalog
from frog.core.level import Level
from frog.modes import MODES

_READER = LevelReader({mode.id: mode.file for mode in MODES.values()})


def load_level(path: str | os.PathLike[str]) -> Level:
    """Read a level file, or raise a LevelError that lists everything wrong with it."""
    return level_from(read_document(Path(path)))


def level_from(document: Document) -> Level:
    return _READER.level(document)


def inspect(document: Document) -> Inspection:
    return _READER.inspect(document)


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
            empty = Problem(str(path), 1, 1, "error", "this folder has no .json level files")
            yield path, Inspection([empty])
        for file in files:
            yield file, inspect_file(file)
