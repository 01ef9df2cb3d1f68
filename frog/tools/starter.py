"""The file that `frog new` writes."""

import os
from pathlib import Path
from typing import Any

from frog.content.levelfile import write
from frog.content.levelfile.document import Document, file_error
from frog.content.levelfile.findings import plain
from frog.content.levelfile.model import FORMAT
from frog.content.levelfile.read import Inspection
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import MODES
from frog.modes.loading import inspect
from frog.modes.mode import Mode
from frog.system.paths import LEVELS
from frog.tools import schema
from frog.tools.importers import fitted_fields


def write_starter(path: Path, mode: str, drawing: Path | None = None) -> Inspection:
    name = plain(path.stem).replace("-", " ").replace("_", " ").title()
    fields = {"$schema": _schema_from(path), "format": FORMAT, "mode": mode, "name": name}
    text = write.formatted(fields | _mode_fields(MODES[mode], drawing)) + "\n"
    inspection = inspect(Document(text, str(path)))
    if inspection.level is None:
        raise file_error(drawing or path, f"this makes no playable level: {inspection.problems[0].message}")
    write.create(path, text)
    return inspection


def _mode_fields(mode: Mode[Any, Any], drawing: Path | None) -> dict[str, Any]:
    if drawing is None or not issubclass(mode.file, MarbleFile):
        return dict(mode.starter)
    rules = {name: value for name, value in mode.starter.items() if name not in mode.file.essential}
    return rules | fitted_fields(drawing, mode.file)


def _schema_from(path: Path) -> str:
    folder = path.resolve().parent
    if folder.is_relative_to(LEVELS):
        return Path(os.path.relpath(schema.PATH, folder)).as_posix()
    return schema.PATH.as_uri()
