"""Everything there is to say about some level files."""

from collections.abc import Iterable
from pathlib import Path

from frog.levelfile import catalog
from frog.levelfile.problems import LevelError, Problem
from frog.levelfile.read import load_level


def check_paths(paths: Iterable[Path]) -> tuple[int, list[Problem]]:
    """How many files were found, and their problems."""
    count, problems = 0, []
    for path in paths:
        files = catalog.level_files(path) if path.is_dir() else [path]
        if not files:
            problems.append(Problem(str(path), 1, 1, "error", "this folder has no .json level files"))
        for file in files:
            count += 1
            problems += check_file(file)
    return count, problems


def check_file(path: Path) -> list[Problem]:
    try:
        load_level(path)
    except LevelError as error:
        return list(error.problems)
    return []
