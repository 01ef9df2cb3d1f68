"""Reading and checking level files of any mode."""

import os
from functools import lru_cache
from pathlib import Path

from frog.content import files
from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import Inspection, LevelReader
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


def is_playable(path: Path) -> bool:
    return (stamp := files.stamp(path)) is not None and _loads(path.absolute(), stamp)


@lru_cache(maxsize=4096)
def _loads(path: Path, _stamp: files.Stamp) -> bool:
    try:
        load_level(path)
    except LevelError:
        return False
    return True
