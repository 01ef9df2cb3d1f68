"""Packs in the window: installing one, its map, its progress and its credits."""

import pytest
from PIL import Image

from frog.modes import loading
from tests.packs import EASY, write_pack, zip_of
from tests.scenario import aim_to_touch, classic_fields, write_level
from tests.screens.test_lists import cards, focused, open_yours, tab
from tests.worldmap import click_stop, locks, play_chosen


@pytest.fixture(autouse=True)
def _quick_pictures(player, monkeypatch):
    monkeypatch.setattr("frog.screens.levels.thumbnails.paint_level", lambda *_: Image.new("RGB", (256, 144)))


def enter(player):
    player.key("Return")
    player.wait(0.45)


def open_first(player):
    open_yours(player)
    player.click(*cards(player)[0].box[:2])
    player.wait(0.45)


def finish(player):
    player.wait_for(lambda: player.scene == "ResultScene", 200)
    player.wait(1)


def win(player):
    aim = aim_to_touch(player.game, player.game.balls[0], 1)
    player.click(aim.x, aim.y)
    finish(player)


def shown(player):
    for card in cards(player):
        card.thumbnail.painting.result()
    player.wait(0.05)
    return set(player.texts)


def test_a_dropped_zip_is_installed_and_played_to_its_end_past_a_broken_level(player, tmp_path):
    folder = write_pack(tmp_path / "tales", ["brook", "torn", "falls"], name="River Tales", author="Ann")
    (folder / "torn.json").write_text("{")
    player.drop(zip_of(folder, tmp_path / "tales.zip", "tales/"))
    assert (tab(player), focused(player).thumbnail.path.name) == ("Yours", "tales.zip")
    assert {"River Tales", "by Ann", "3 levels", "0 / 9"} <= shown(player)
    enter(player)
    assert locks(player) == [False, True, True]
    play = player.app.stack.top.buttons.buttons[0].box
    area = play.x - 120, play.y - 20, play.x + 120, play.y + 20
    assert "tales.zip is installed, under Levels, Yours." in player.texts
    beside_the_notice = player.picture().crop(area)
    player.wait(8)
    assert player.picture().crop(area) == beside_the_notice, "the notice covers Play"
    click_stop(player, 1)
    assert "Can't be played" in player.texts
    assert any(text.startswith("Line 1: ") for text in player.texts)
    click_stop(player, 0)
    play_chosen(player)
    win(player)
    open_first(player.launch())
    assert ("Continue" in player.texts, locks(player)[2]) == (True, False)
    enter(player)
    win(player)
    player.choose("The end")
    assert "River Tales, by Ann" in player.texts
    player.choose("Levels")
    assert "6 / 9" in shown(player)
    assert [level for _, level in sorted(player.app.storage.records)] == ["tales/brook", "tales/falls"]
    assert player.app.storage.get("campaign") is None


def test_a_broken_pack_says_why_and_hides_no_other(player, home, tmp_path):
    write_pack(home / "levels" / "bad", unlock="never")
    write_pack(home / "levels" / "good", name="Good")
    open_yours(player)
    assert "Good" in shown(player)
    assert "pack.json, line 10: unlock must be" in " ".join(player.texts)
    (tmp_path / "page.zip").write_text("<html>")
    player.drop(tmp_path / "page.zip")
    assert "Not installed. page.zip" in " ".join(player.texts)
    assert len(cards(player)) == 2


def test_a_drop_does_not_end_a_game(player, tmp_path, home):
    player.play(path := write_level(tmp_path, EASY))
    player.drop(path)
    assert (player.scene, (home / "levels" / path.name).exists()) == ("PlayScene", True)


def test_the_credits_name_everyone(player, tmp_path):
    write_pack(tmp_path, author="Ann", description="Down the river.")
    write_level(tmp_path, EASY | {"name": "Brook", "author": "Bo", "description": "One shot."}, "brook.json")
    player.app.flow.open_pack(tmp_path)
    player.wait(0.45)
    player.choose("About")
    assert {"2 levels, by Ann", "Down the river.", "With levels by Bo"} <= set(player.texts)
    player.key("Escape")
    player.choose("Begin")
    player.key("p")
    assert {"Brook", "by Bo", "One shot."} <= set(player.texts)


def test_a_level_that_cant_be_won_is_passed_by_playing_it_to_its_end(player, tmp_path):
    write_pack(tmp_path)
    write_level(tmp_path, classic_fields("RB", tick=0.3), "brook.json")
    player.app.flow.open_pack(tmp_path)
    player.wait(0.45)
    enter(player)
    finish(player)
    player.choose("Next level")
    assert player.game.level.name == "Falls"


def test_a_folder_without_a_manifest_is_all_open_and_counts_its_stars(player, home):
    write_pack(home / "levels" / "mine", worlds=None)
    open_first(player)
    click_stop(player, 1)
    play_chosen(player)
    win(player)
    player.choose("Map")
    assert ("3 / 6" in player.texts, locks(player)) == (True, [False, False])


def test_a_long_pack_reads_only_the_levels_in_view(player, tmp_path, monkeypatch):
    path = zip_of(write_pack(tmp_path / "long", list(map(str, range(500)))), tmp_path / "long.zip")
    read, read_document = set(), loading.read_document
    monkeypatch.setattr(loading, "read_document", lambda path: read.add(path.stem) or read_document(path))
    player.app.flow.open_pack(path)
    player.wait(0.45)
    assert "0 / 1500" in shown(player)
    assert {"0"} <= read - {"menu"} <= {*map(str, range(10)), "499"}


def test_a_card_adopts_a_record_that_was_kept_by_its_path(player, home):
    path = write_level(home / "levels", EASY)
    player.app.storage.offer("adventure", str(path), 650)
    open_yours(player)
    shown(player)
    player.wait_for(lambda: player.app.storage.settled)
    path.rename(path.with_name("renamed.json"))
    write_level(home / "levels", EASY | {"par": 9})
    player.wait(1.1)
    shown(player)
    assert [card.state[2] for card in cards(player)] == [0, 650]


@pytest.mark.parametrize("others", [1, 5])
def test_a_drag_may_offer_any_formats(player, tmp_path, others):
    path, formats = write_level(tmp_path, EASY, "rivière (1).json"), [f"text/x-{n}" for n in range(others)]
    assert (player.drop(path, formats=formats), player.scene) == (False, "MenuScene")
    assert player.drop(path, formats=[*formats, "text/uri-list"])
    assert focused(player).thumbnail.path.name == path.name


def test_the_map_and_the_ending_wear_the_levels_picture_and_the_ending_is_whole(player, tmp_path):
    words = " ".join(["Thank you for playing."] * 10)
    write_pack(tmp_path, ["brook"], ending={"text": words})
    write_level(tmp_path, EASY | {"background": "sky.png"}, "brook.json")
    Image.new("RGB", (16, 9), (150, 0, 150)).save(tmp_path / "sky.png")
    player.app.flow.open_pack(tmp_path)
    player.wait(0.45)
    assert player.picture().getpixel((640, 340))[1] < 20
    play_chosen(player)
    win(player)
    player.choose("The end")
    assert words in " ".join(player.texts)
    assert player.picture().getpixel((10, 360))[1] < 20


def test_a_dropped_drawing_becomes_a_level_to_edit(player, tmp_path, home):
    (path := tmp_path / "My Curl.svg").write_text(
        '<svg><path d="M 0 5 C 130 -5 130 55 50 48 S 0 20 25 22"/></svg>'
    )
    player.drop(path)
    assert (player.scene, focused(player).thumbnail.path) == ("StartScene", home / "levels/my-curl.json")
