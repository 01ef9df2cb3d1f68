import json

import jsonschema
import pytest

from frog import LevelError
from frog.content.packs.listing import level_files, without_schemas
from frog.modes import MODES
from frog.tools.starter import write_starter


def test_starters_share_a_schema_that_moves_with_them_and_is_no_level(tmp_path):
    for mode in MODES:
        write_starter(tmp_path / "here" / f"{mode}.json", mode)
    folder = (tmp_path / "here").rename(tmp_path / "there")
    levels, everything = level_files(folder), sorted(folder.iterdir())
    assert (len(levels), len(everything)) == (len(MODES), len(MODES) + 1)
    assert without_schemas(everything) == levels
    for path in levels:
        level = json.loads(path.read_text())
        assert level["$schema"] == "level.schema.json"
        jsonschema.validate(level, json.loads((folder / level["$schema"]).read_text()))


def test_an_authors_file_of_that_name_is_left_alone(tmp_path):
    (mine := tmp_path / "level.schema.json").write_text("mine")
    write_starter(tmp_path / "a.json", "dash")
    named = tmp_path / json.loads((tmp_path / "a.json").read_text())["$schema"]
    assert (mine.read_text(), json.loads(named.read_text())["title"]) == ("mine", "A Spitty Frog level")
    assert level_files(tmp_path) == [tmp_path / "a.json"]


@pytest.mark.parametrize("name", ["taken.json", "level.schema.json"])
def test_a_refusal_leaves_nothing_behind(tmp_path, name):
    (tmp_path / "taken.json").write_text("mine")
    with pytest.raises(LevelError, match="choose another name"):
        write_starter(tmp_path / name, "dash")
    assert [path.name for path in tmp_path.iterdir()] == ["taken.json"]
