"""Which level files there are, and the ids that their records are kept under."""

import re
from functools import cache
from pathlib import Path

from frog.content.levelfile.read import load_level
from frog.core.level import ClassicLevel
from frog.system.paths import LEVELS, RESOURCES


@cache
def menu_level() -> ClassicLevel:
    """The board behind the menu and the lists."""
    level = load_level(RESOURCES / "menu.json")
    assert isinstance(level, ClassicLevel)
    return level


def shipped(folder: str) -> list[Path]:
    """The levels of one kind that come with the game, in playing order."""
    return level_files(LEVELS / folder)


def level_files(folder: Path) -> list[Path]:
    """The level files in a folder and below it, without schemas and hidden files."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() == ".json"
        and not path.name.endswith(".schema.json")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def level_id(path: Path) -> str:
    """Like `classic/1-first-pond` for a shipped level, wherever the game is installed; else the full path."""
    path = path.resolve()
    if path.is_relative_to(LEVELS):
        return path.relative_to(LEVELS).with_suffix("").as_posix()
    return str(path).encode(errors="backslashreplace").decode()  # A file name need not be Unicode.


def number(path: Path) -> str:
    """Like `1-3` for a level of the campaign, and empty for any other."""
    match = re.match(r"adventure/(\d+-\d+)-", level_id(path))
    return match[1] if match else ""
