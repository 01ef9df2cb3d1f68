import json
from pathlib import Path

import jsonschema
import pytest

from frog.content.packs.listing import level_files
from frog.system.paths import LEVELS
from frog.tools import schema
from tests.scenario import adventure_fields

SCHEMA = json.loads(schema.PATH.read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def test_the_schema_is_current():
    assert schema.PATH.read_text() == schema.schema_text(), "run: python -m frog.tools.schema"
    VALIDATOR.check_schema(SCHEMA)


def test_every_field_has_a_description_a_default_and_a_range():
    for section in SCHEMA["$defs"].values():
        for name, field in section["properties"].items():
            assert field["description"]
            assert "default" in field or name in (*section.get("required", ()), "$schema"), name
            for kind in field.get("anyOf", [field]):
                if kind.get("type") in ("number", "integer"):
                    assert "maximum" in kind, name
                    assert {"minimum", "exclusiveMinimum"} & kind.keys(), name


def test_shipped_and_released_levels_fit_it():
    for path in [*level_files(LEVELS), *level_files(Path(__file__).parents[1] / "fixtures")]:
        VALIDATOR.validate(json.loads(path.read_text()))


@pytest.mark.parametrize(
    "fault",
    [{"colors": 9}, {"colrs": 4}, {"tick": 2}, {"frog": [1, 2, 3]}, {"frog": [1, 1e5]}, {"mode": "x"}],
)
def test_it_finds_faults(fault):
    assert VALIDATOR.is_valid(adventure_fields("RB") | {"x-mine": 1})
    assert not VALIDATOR.is_valid(adventure_fields("RB") | fault)
