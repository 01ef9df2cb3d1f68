"""The commands, given packs."""

import json
import zipfile

from tests.commands import call, command
from tests.media import plain_picture
from tests.packs import EASY, write_pack
from tests.scenario import write_level


def test_a_pack_is_checked_zipped_with_what_it_uses_and_played_from_the_zip(tmp_path):
    folder, output = write_pack(tmp_path / "tales", ["brook", "deep/falls"]), tmp_path / "download (1).zip"
    for name in ("LICENSE", "notes.txt"):
        (folder / name).write_text("Words")
    assert "1 pack and 2 levels checked: 0 errors" in call("check", *folder.glob("*.json")).stdout
    assert call("pack", folder, "-o", output).returncode == 0
    assert zipfile.ZipFile(output).namelist() == ["pack.json", "brook.json", "deep/falls.json", "LICENSE"]
    reports = json.loads(command("playtest", output, "--games", 1, "--bot", "expert", "--json").stdout)
    assert [(row["level"], row["win_rate"]) for row in reports] == [("tales/brook", 1), ("tales/falls", 1)]


def test_a_pack_with_an_error_is_not_zipped_and_the_old_zip_stays(tmp_path):
    folder, output = write_pack(tmp_path / "tales"), tmp_path / "tales.zip"
    call("pack", folder)
    before = output.read_bytes()
    (folder / "falls.json").write_text("{")
    result = call("pack", folder)
    assert (result.returncode, "falls.json:1:2: error" in result.stderr, output.read_bytes()) == (
        1,
        True,
        before,
    )
    assert "this is not a folder" in call("pack", output).stderr


def test_a_preview_never_overwrites_the_background(tmp_path):
    (picture := tmp_path / "brook.png").write_bytes(plain_picture())
    level = write_level(tmp_path, EASY | {"background": picture.name}, "brook.json")
    assert "brook-preview.png" in call("preview", level).stdout
    assert "the level's background" in call("preview", level, "-o", picture).stderr
    assert picture.read_bytes() == plain_picture()
