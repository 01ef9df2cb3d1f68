"""The JSON Schema of a level, for editors. `python -m frog.tools.schema` writes it afresh."""

import json
from functools import cache
from typing import Any

from pydantic.json_schema import models_json_schema

from frog.modes import MODES
from frog.system.paths import LEVELS

PATH = LEVELS / "level.schema.json"


@cache
def schema_text() -> str:
    references, shared = models_json_schema([(mode.file, "validation") for mode in MODES.values()])
    for section in shared["$defs"].values():
        section["patternProperties"] = {"^x-": {"description": "A key of your own, which the game ignores."}}
        for key, field in section["properties"].items():
            field.pop("title", None)
            section["properties"][key] = dict(sorted(field.items()))
    cases: list[dict[str, Any]] = []
    for mode in MODES.values():
        shared["$defs"][mode.file.__name__]["properties"]["$schema"] = {
            "description": "Where editors find this schema.",
            "type": "string",
        }
        is_mode = {"properties": {"mode": {"const": mode.id}}, "required": ["mode"]}
        cases.append({"if": is_mode, "then": references[mode.file, "validation"]})
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Spitty Frog level",
        "type": "object",
        "required": ["mode"],
        "properties": {"mode": {"description": "Which game this level is for.", "enum": list(MODES)}},
        "allOf": cases,
        **shared,
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    PATH.write_text(schema_text(), encoding="utf-8", newline="\n")
