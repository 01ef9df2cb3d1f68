"""Which files in a folder or a zip are levels, and which is the manifest."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from frog.content import files
from frog.content.levelfile.document import read_document
from frog.content.levelfile.problems import LevelError

MANIFEST = "pack.json"


def is_manifest(path: Path) -> bool:
    """A file of that name that has a mode is a level."""
    if path.name.lower() != MANIFEST or not files.stamp(path):
        return False
    try:
        value: Any = read_document(path).value
    except LevelError:
        return True
    return not (isinstance(value, dict) and "mode" in value)


def is_schema(path: Path) -> bool:
    """`frog new` leaves one beside the levels that it writes."""
    return path.name.lower().endswith(".schema.json")


def without_schemas(paths: list[Path]) -> list[Path]:
    """A shell's `*.json` names the schema along with the levels."""
    return [path for path in paths if not is_schema(path)] or paths


def json_files(folder: Path) -> Iterator[Path]:
    """Levels and manifests, in a folder and below it, in no order."""
    return filter(is_json, files.walk(folder))


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not is_schema(path) and files.stamp(path) is not None


def level_files(folder: Path) -> list[Path]:
    return sorted((path for path in json_files(folder) if not is_manifest(path)), key=natural_order)


def natural_order(path: Path) -> tuple[list[str | int], Path]:
    """1, 2, 10."""
    pieces = re.split(r"([0-9]{1,20})", str(path).casefold().removesuffix(".json"))
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], path
