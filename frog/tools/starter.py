"""The file that `frog new` writes."""

import os
from itertools import count
from pathlib import Path
from typing import Any

from frog.content.levelfile import write
from frog.content.levelfile.document import Document, file_error, read_text
from frog.content.levelfile.findings import plain
from frog.content.levelfile.model import FORMAT
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import Inspection
from frog.content.packs.listing import is_schema
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import MODES
from frog.modes.loading import inspect
from frog.modes.mode import Mode
from frog.system.paths import LEVELS
from frog.tools import schema
from frog.tools.importers import fitted_fields
from frog.tools.importers.drawing import ImportOptions


def write_starter(
    path: Path,
    mode: str,
    drawing: Path | None = None,
    generated: dict[str, Any] | None = None,
    options: ImportOptions | None = None,
) -> Inspection:
    if is_schema(path):
        raise file_error(path, "a file with such a name is taken for a schema; choose another name")
    name = plain(path.stem).replace("-", " ").replace("_", " ").title()
    fields = {"$schema": _schema_reference(path), "format": FORMAT, "mode": mode, "name": name}
    text = write.formatted(fields | (generated or _mode_fields(MODES[mode], drawing, options))) + "\n"
    inspection = inspect(Document(text, str(path)))
    if inspection.level is None:
        raise file_error(drawing or path, f"this makes no playable level: {inspection.problems[0].message}")
    write.create(path, text)
    put_schema_beside(path)
    return inspection


def put_schema_beside(path: Path) -> str:
    """Gives the `$schema` of a level at this path."""
    schema_file = _schema_for(path)
    if not schema_file.exists():
        write.create(schema_file, schema.schema_text())
    return _schema_reference(path)


def _schema_reference(path: Path) -> str:
    return Path(os.path.relpath(_schema_for(path), path.resolve().parent)).as_posix()


def _mode_fields(mode: Mode, drawing: Path | None, options: ImportOptions | None) -> dict[str, Any]:
    if drawing is None or not issubclass(mode.file, MarbleFile):
        return dict(mode.starter)
    rules = {name: value for name, value in mode.starter.items() if name not in mode.file.essential}
    return rules | fitted_fields(drawing, mode.id, mode.file, options or ImportOptions())


def _schema_for(path: Path) -> Path:
    """A copy beside the level, so that the two can go to another machine. The game's own levels share one."""
    folder = path.resolve().parent
    if folder.is_relative_to(LEVELS.resolve()):
        return schema.PATH.resolve()
    places = (folder / f"level{number if number > 1 else ''}.schema.json" for number in count(1))
    return next(place for place in places if not os.path.lexists(place) or _is_our_schema(place))


def _is_our_schema(path: Path) -> bool:
    try:
        return read_text(path).splitlines() == schema.schema_text().splitlines()
    except LevelError:
        return False
