import json

import pytest

from frog import LevelError, load_level
from frog.content.packs import catalog
from frog.content.packs.reading import open_pack
from frog.system.paths import RESOURCES
from frog.tools import checking
from frog.tools.editing import library
from tests.media import plain_picture
from tests.scenario import adventure_fields, write_level

MANIFEST = """// Mine é\r
{"name": "Tales", "x-a": 1,\r
"worlds": [{"levels": ["a.json"]}, {"levels": ["b.json",/* last */]}]}"""


def with_a_picture(folder, name="brook.json"):
    (folder / "art").mkdir(parents=True)
    (folder / "art/sky.png").write_bytes(plain_picture())
    return write_level(folder, adventure_fields("RR", background="art/sky.png"), name)


def test_every_starter_is_clean():
    starters = sorted((RESOURCES / "starters").glob("*.json"))
    assert [each.problems for each in checking.check(starters).levels.values()] == [[]] * 5


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Frog's Leap!", "frogs-leap"), ("../Пруд", "пруд"), ("Pack", "pack-1"), ("?", "untitled")],
)
def test_a_copy_is_named_for_its_title_and_overwrites_nothing(home, name, stem):
    source = catalog.first_level("classic")
    first, second = (library.new_level(source, name) for _ in range(2))
    assert (first, second) == (home / f"levels/{stem}.json", home / f"levels/{stem}-2.json")
    assert (load_level(second).name, load_level(second).fingerprint) == (name, load_level(source).fingerprint)
    assert (first.parent / json.loads(first.read_bytes())["$schema"]).is_file()


def test_adding_changes_one_list_and_brings_the_picture_without_touching_the_packs_own(home, tmp_path):
    (pack := home / "levels/tales").mkdir(parents=True)
    for name in "a.json", "b.json":
        write_level(pack, adventure_fields("RR"), name)
    (pack / "pack.json").write_bytes(MANIFEST.encode("cp1252"))
    (pack / "sky.png").write_bytes(theirs := plain_picture((1, 2, 3)))
    level = with_a_picture(tmp_path / "work", "a.json")
    destinations = library.destinations(level)
    assert [destination.label for destination in destinations] == ["Tales: world 1", "Tales: world 2"]
    added = library.add_to_pack(level, destinations[0])
    assert (pack / "pack.json").read_bytes() == MANIFEST.replace('"a.json"', '"a.json", "a-2.json"').encode(
        "cp1252"
    )
    assert (load_level(added).background.name, (pack / "sky.png").read_bytes()) == ("sky-2.png", theirs)
    assert (checking.check([pack]).errors, level.exists(), library.destinations(added)) == ([], True, [])


def test_a_loose_level_moves_into_a_new_pack_which_takes_no_shipped_id(home):
    level = with_a_picture(home / "levels")
    added = library.start_pack(level, "Classic", "A. Frog")
    pack = open_pack(added.parent)
    assert (pack.id, pack.name, pack.author, pack.levels) == ("classic-2", "Classic", "A. Frog", [added])
    assert (checking.check([added.parent]).errors, level.exists(), library.own_levels()) == (
        [],
        False,
        [added],
    )


def test_a_pack_that_cannot_be_written_leaves_all_as_it_was(home, monkeypatch):
    first = library.start_pack(library.new_level(catalog.first_level("classic"), "One"), "Tales", "")
    level = library.new_level(catalog.first_level("classic"), "Two")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(LevelError, match="No space"):
        library.add_to_pack(level, library.destinations(level)[0])
    assert sorted(library.own_levels()) == [first, level]
    assert not (first.parent / "two.json").exists()


def test_a_level_in_a_pack_is_offered_all_of_the_packs_pictures(tmp_path):
    with_a_picture(pack := tmp_path / "tales")
    (pack / "deep").mkdir()
    level = write_level(pack / "deep", adventure_fields("RR"))
    (pack / "pack.json").write_text('{"worlds": [{"levels": ["deep/level.json"]}]}')
    assert library.files_near(level, (".png",)) == ["../art/sky.png"]
    assert library.bring_for(level, "background", pack / "art/sky.png") == "../art/sky.png"
