"""The file that `frog new` writes."""

import os
from pathlib import Path
from typing import Any

from frog.content.levelfile import write
from frog.content.levelfile.check import Inspection, inspect
from frog.content.levelfile.document import Document, file_error
from frog.content.levelfile.model import FORMAT
from frog.content.levelfile.problems import plain
from frog.system.paths import LEVELS
from frog.tools import schema
from frog.tools.importers import fitted_fields

_RULES: dict[str, dict[str, Any]] = {
    "classic": {"theme": "pond", "colors": 4, "tick": 2},
    "adventure": {"theme": "pond", "colors": 4, "speed": 1.2, "goal": 1500},
    "dash": {"duration": 90, "food_points": 1, "bonus_points": 5},
}
_BOARDS: dict[str, dict[str, Any]] = {
    "dash": {
        "stages": [
            {"seconds_left": 90, "cat_every": [0.75, 1.5], "cat_speed": [80, 120], "bonus_chance": 0.16},
            {"seconds_left": 60, "cat_every": [0.5, 1.15], "bonus_chance": 0.36, "closed_lanes": [5]},
            {"seconds_left": 30, "cat_every": [0.35, 1.0], "bonus_chance": 0.56},
        ]
    },
    "classic": {
        "ball_size": 60,
        "frog": [560, 480],
        "tracks": [{"points": [[-20, 180], [400, 160], [850, 180], [1040, 340], [900, 500], [650, 490]]}],
    },
    "adventure": {
        "frog": [700, 390],
        "tracks": [
            {
                "points": [
                    *([-30, 140], [400, 130], [900, 140], [1160, 290], [1130, 540]),
                    *([800, 640], [400, 630], [170, 500], [200, 340], [360, 300]),
                ]
            }
        ],
    },
}


def write_starter(path: Path, mode: str, drawing: Path | None = None) -> Inspection:
    name = plain(path.stem).replace("-", " ").replace("_", " ").title()
    fields = {"$schema": _schema_from(path), "format": FORMAT, "mode": mode, "name": name, **_RULES[mode]}
    text = write.formatted(fields | (fitted_fields(drawing, mode) if drawing else _BOARDS[mode])) + "\n"
    inspection = inspect(Document(text, str(path)))
    if inspection.level is None:
        raise file_error(drawing or path, f"this makes no playable level: {inspection.problems[0].message}")
    write.create(path, text)
    return inspection


def _schema_from(path: Path) -> str:
    folder = path.resolve().parent
    if folder.is_relative_to(LEVELS):
        return Path(os.path.relpath(schema.PATH, folder)).as_posix()
    return schema.PATH.as_uri()
