"""A pack's next level, and its words."""

from frog import load_level
from frog.content.packs.reading import open_pack
from frog.tools.editing import publishing
from tests.packs import EASY, write_pack
from tests.scenario import write_level


def test_the_next_level_joins_the_pack_with_its_author_and_picture(home):
    folder = write_pack(home / "levels" / "tales", ["brook"])
    first = write_level(folder, EASY | {"author": "Ann", "background": "sky.png"}, "brook.json")
    added = publishing.add_after(write_level(home / "levels", EASY, "falls.json"), first)
    assert [path.name for path in open_pack(folder).levels] == ["brook.json", "falls.json"]
    assert (load_level(added).author, load_level(added).background.name) == ("Ann", "sky.png")


def test_only_the_words_that_changed_are_written(tmp_path):
    manifest = write_pack(tmp_path) / "pack.json"
    manifest.write_text(text := '{"worlds": [{"levels": ["brook.json"]}], "author": "Ann"} // Mine')
    pack = open_pack(tmp_path)
    publishing.put_words(pack, (pack.name, "Bo", "", "", ""))
    assert manifest.read_text() == text.replace("Ann", "Bo")
