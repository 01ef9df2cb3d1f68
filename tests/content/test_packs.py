"""Reading packs from folders and zips, and installing them."""

import shutil
import struct
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frog import LevelError, load_level
from frog.content.packs import catalog
from frog.content.packs.ids import level_id, level_key, level_number
from frog.content.packs.install import install
from frog.content.packs.reading import open_pack
from frog.system import paths
from frog.system.paths import LEVELS
from frog.tools.checking import check
from tests.links import link, try_to_link
from tests.packs import EASY, write_pack, write_zip, zip_of
from tests.scenario import write_level

ONE = {"worlds": [{"levels": ["a.json"]}]}


def names(pack):
    return [load_level(path).name for path in pack.levels]


def refusal(path):
    with pytest.raises(LevelError) as error:
        open_pack(path)
    return str(error.value)


def test_every_shipped_folder_is_a_clean_pack_that_lists_all_of_its_levels():
    checked = check([LEVELS])
    folders = [path for path in LEVELS.iterdir() if path.is_dir()]
    assert (checked.packs, checked.problems) == (len(folders), [])
    assert [open_pack(folder).id for folder in folders] == [folder.name for folder in folders]


@pytest.mark.parametrize(
    "form", ["folder", "manifest", "outer folder", "zip", "zipped folder", "windows zip"]
)
def test_a_pack_opens_however_it_is_wrapped(tmp_path, form):
    folder = write_pack(tmp_path / "outer" / "tales", ["falls", "deep/brook"], author="Ann")
    path = {"folder": folder, "manifest": folder / "pack.json", "outer folder": folder.parent}.get(form)
    path = path or zip_of(
        folder, tmp_path / "tales.zip", {"zip": "", "zipped folder": "tales/"}.get(form, "tales\\")
    )
    pack = open_pack(path)
    assert (pack.id, pack.name, pack.author, pack.in_order) == ("tales", "tales", "Ann", True)
    assert names(pack) == ["Falls", "Deep/Brook"]
    assert [level_id(level) for level in pack.levels] == ["tales/falls", "tales/brook"]


def test_a_zip_from_a_mac_opens(tmp_path):
    path = write_zip(
        tmp_path / "a.zip",
        {
            "P/pack.json": {"worlds": [{"levels": ["Été.json"]}]},
            "P/exxtexx.json": EASY,
            "__MACOSX/P/._a.json": "",
            "P/.DS_Store": "",
        },
    )
    # It has the accents apart, in UTF-8 that is not marked as such.
    path.write_bytes(path.read_bytes().replace(b"exxtexx", unicodedata.normalize("NFD", "été").encode()))
    assert (names(open_pack(path)), check([path]).problems) == (["Été"], [])


@pytest.mark.parametrize("zipped", [False, True])
def test_without_a_manifest_the_levels_are_all_open_in_natural_order(tmp_path, zipped):
    folder = write_pack(tmp_path / "mine", ["10", "2", "1", "1 b", "Z", "a"], worlds=None)
    pack = open_pack(zip_of(folder, tmp_path / "mine.zip") if zipped else folder)
    assert (names(pack), pack.in_order, pack.name) == (["1", "1 B", "2", "10", "A", "Z"], False, "mine")


def test_a_pack_json_with_a_mode_is_a_level(tmp_path):
    path = write_level(tmp_path / "mine", EASY | {"name": "Wolves"}, "pack.json")
    assert names(open_pack(path.parent)) == ["Wolves"]
    assert (check([path]).packs, list(check([path]).levels)) == (0, [path])


@pytest.mark.parametrize(
    "way", ["../out.json", "..\\out.json", "ABSOLUTE", "C:/out.json", "link.json", "up/out.json", "a\0"]
)
def test_a_pack_opens_nothing_outside_itself_and_the_rest_still_plays(tmp_path, way):
    outside = write_level(tmp_path, EASY, "out.json")
    listed = [way.replace("ABSOLUTE", str(outside)), "brook.json"]
    folder = write_pack(tmp_path / "tales", ["brook"], worlds=[{"levels": listed}])
    if way in ("link.json", "up/out.json"):
        link(folder / "link.json", outside)
        link(folder / "up", tmp_path)
    for pack in map(
        open_pack, (folder, write_zip(tmp_path / "t.zip", {"pack.json": (folder / "pack.json").read_text()}))
    ):
        assert all(path.is_relative_to(pack.root) for path in pack.levels)
    assert names(pack := open_pack(folder)) == ["Brook"]
    assert ["is outside the pack" in problem.message for problem in pack.problems] == [True]


def test_a_folder_without_a_manifest_follows_no_link_out_either(tmp_path):
    folder = write_pack(tmp_path / "tales", ["brook"], worlds=None)
    link(folder / "link.json", write_level(tmp_path, EASY, "out.json"))
    assert (names(pack := open_pack(folder)), len(pack.problems)) == (["Brook"], 1)


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ("{}", '1:1: error: "worlds" is missing'),
        ("[]", "pack.json is one JSON object"),
        ('{"worlds": [], "autor": "x"}', 'did you mean "author"'),
        ('{"worlds": [{"levels": "a.json"}]}', "1:24: error: worlds[0].levels must be a list"),
        ('{"unlock": "none", "worlds": [{"levels": ["a.json"]}]}', 'unlock must be "in_order" or "all"'),
        (
            '{"worlds": [{"levels": ["a.json"], "story": {"before": [{"who": "toad", "says": "Hi"}]}}]}',
            "1:65: error: worlds[0].story.before[0].who must be",
        ),
        (
            '{"worlds": [{"levels": ["a.json"], "story": {"farewell": "' + "x" * 161 + '"}}]}',
            "worlds[0].story.farewell is over the limit of 160 characters",
        ),
        ('{"id": "a/b", "worlds": [{"levels": ["a.json"]}]}', "id must be a name without slashes"),
        (
            '{"id": "Classic", "worlds": [{"levels": ["a.json"]}]}',
            '1:8: error: the id "Classic" belongs to a pack',
        ),
        (
            '{"worlds": [{"levels": ["a.json", "b/a.json"]}]}',
            '1:35: error: "b/a.json" would share its records',
        ),
        (
            '{"worlds": [{"levels": ["aa.json"]}]}',
            '1:25: error: there is no file "aa.json" in the pack; did you mean "a.json"',
        ),
    ],
)
def test_a_fault_in_a_manifest_is_located(tmp_path, manifest, words):
    write_level(tmp_path, EASY, "a.json")
    (tmp_path / "pack.json").write_text(manifest)
    assert words in "\n".join(map(str, check([tmp_path]).errors))


def test_a_level_that_no_world_lists_is_a_warning_and_a_drawing_is_not(tmp_path):
    write_pack(tmp_path, ["brook", "spare"], worlds=[{"levels": ["brook.json"]}])
    (tmp_path / "drawing.json").write_text("[[0, 0], [9, 9]]")
    (problem,) = check([tmp_path]).problems
    assert (problem.severity, problem.message.split()[0]) == ("warning", '"spare.json"')


def test_no_other_pack_gets_a_shipped_ones_records(tmp_path):
    copy = shutil.copytree(LEVELS / "puzzle", tmp_path / "puzzle")
    taker = write_pack(tmp_path / "mine", ["1-first-pond"], id="classic")
    for pack in map(open_pack, (copy, taker)):
        assert level_id(pack.levels[0]) == str(pack.levels[0])
    assert check([copy]).problems == []


def test_a_zip_past_a_limit_is_refused_with_the_limit(tmp_path):
    entries = {f"{number}.json": "" for number in range(2000)}
    assert len(open_pack(write_zip(tmp_path / "most.zip", entries)).levels) == 2000
    assert "2,001 entries, over the limit of 2,000" in refusal(
        write_zip(tmp_path / "a.zip", entries | {"a": ""})
    )
    endless = {f"{number:0900}": "" for number in range(2400)}
    assert "more entries than the limit of 2,000" in refusal(write_zip(tmp_path / "b.zip", endless))
    assert "limit of 200 MB" in refusal(claiming(tmp_path / "c.zip", "{}", 200_000_001))


def claiming(path, text, size):
    """A zip whose one level says that it unpacks to `size`."""
    data = bytearray(write_zip(path, {"a.json": text}).read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    path.write_bytes(data)
    return path


def test_a_zip_that_lies_about_a_size_or_is_unusual_says_so(tmp_path):
    with pytest.raises(LevelError, match="the zip is damaged"):
        load_level(claiming(tmp_path / "a.zip", " " * 10**7, 10) / "a.json")
    assert "zip it again with Deflate" in refusal(
        write_zip(tmp_path / "b.zip", {"a.json": EASY}, zipfile.ZIP_BZIP2)
    )
    (tmp_path / "c.zip").write_text("<html>")
    assert "this is not a zip" in refusal(tmp_path / "c.zip")
    assert "this zip has no .json level files" in refusal(write_zip(tmp_path / "d.zip", {"a.txt": ""}))


@given(st.lists(st.tuples(st.integers(-330, 60), st.integers(0, 255)), min_size=1, max_size=6))
def test_a_damaged_zip_gives_nothing_but_problems(tmp_path_factory, damage):
    path = write_zip(tmp_path_factory.mktemp("zip") / "a.zip", {"pack.json": ONE, "a.json": EASY})
    data = bytearray(path.read_bytes())
    for place, byte in damage:
        data[place] = byte
    path.write_bytes(data)
    checked = check([path])
    assert checked.errors or all(each.level for each in checked.levels.values())


def test_the_players_folder_lists_packs_and_then_levels(home):
    own = home / "levels"
    write_pack(own / "tales")
    write_pack(own, ["10", "9"], worlds=None)
    (own / "broken.zip").write_text("")
    (own / "pictures").mkdir()
    assert [path.name for path in catalog.installed()] == ["broken.zip", "tales", "9.json", "10.json"]


def test_installing_copies_once_and_loses_nothing(tmp_path, home):
    own, first = home / "levels", write_pack(tmp_path / "a" / "tales", id="one")
    try_to_link(first / "secret.json", write_level(tmp_path, EASY))
    assert install(first) == install(first / "pack.json") == install(own / "tales") == own / "tales"
    assert sorted(path.name for path in (own / "tales").iterdir()) == [
        "brook.json",
        "falls.json",
        "pack.json",
    ]
    assert install(write_pack(tmp_path / "b" / "tales", id="another")) == own / "tales 2"
    assert install(write_pack(tmp_path / "c" / "tales", ["sequel"], id="one")) == own / "tales"
    assert (names(open_pack(own / "tales")), names(open_pack(own / ".replaced/tales"))) == (
        ["Sequel"],
        ["Brook", "Falls"],
    )
    assert names(open_pack(install(zip_of(first, tmp_path / "tales.zip")))) == ["Brook", "Falls"]


def test_what_is_no_pack_is_not_installed(tmp_path, home):
    (tmp_path / "empty").mkdir()
    for source, words in (
        (tmp_path / "empty", "no .json level files"),
        (tmp_path, "holds your levels folder"),
    ):
        with pytest.raises(LevelError, match=words):
            install(source)
    assert catalog.installed() == []


def test_a_manifest_may_be_named_in_capitals(tmp_path):
    (write_pack(tmp_path, id="tales") / "pack.json").rename(tmp_path / "Pack.json")
    assert (names(open_pack(tmp_path)), level_id(tmp_path / "falls.json")) == (
        ["Brook", "Falls"],
        "tales/falls",
    )


def test_a_newer_zip_replaces_the_older_whatever_it_is_called(tmp_path, home):
    for name in ("tales.zip", "tales-v2.zip"):
        install(zip_of(write_pack(tmp_path / "tales", id="tales", description=name), tmp_path / name))
    assert [path.name for path in catalog.installed()] == ["tales-v2.zip"]
    assert open_pack(home / "levels/.replaced/tales.zip").description == "tales.zip"


def test_linked_levels_folders_change_no_id_and_no_number(tmp_path, home, monkeypatch):
    def named(path):
        return level_id(path), level_number(path), level_key(path, load_level(path))

    first = catalog.first_level("adventure")
    inside, direct = first.relative_to(paths.LEVELS.resolve()), named(first)
    link(tmp_path / "levels", paths.LEVELS)
    monkeypatch.setattr(paths, "LEVELS", tmp_path / "levels")
    assert named(paths.LEVELS / inside) == named(first) == direct
    assert direct[:2] == (f"adventure/{first.stem}", "1-1")

    write_pack(tmp_path / "cloud" / "tales", id="tales")
    home.mkdir(exist_ok=True)
    link(paths.own_levels(), tmp_path / "cloud")
    (pack,) = catalog.installed()
    assert [level_id(level) for level in open_pack(pack).levels] == ["tales/brook", "tales/falls"]
