import numpy as np
import pytest

from tests.scenario import adventure_fields, classic_fields, write_level


def moved(y):
    return adventure_fields("RYB", points=[[20, y], [1120, y]])


def is_channel(picture, x, y):
    """Dark and warm, and not green as a lily pad is."""
    red, green, blue = np.asarray(picture)[y - 3 : y + 3, x - 3 : x + 3].mean(axis=(0, 1))
    return blue < red < 110 and green < red + 5


def saying(player, words):
    return any(words in text for text in player.texts)


@pytest.mark.parametrize("by_renaming", [False, True])
def test_a_save_shows_at_once_and_the_channel_moves_with_its_points(player, tmp_path, by_renaming):
    path = write_level(tmp_path, moved(150))
    player.play(path)
    if by_renaming:
        path.rename(tmp_path / "level.json~")
        player.wait(0.1)
        write_level(tmp_path, moved(300), "new").rename(path)
    else:
        write_level(tmp_path, moved(300))
    player.wait(0.15)
    picture = player.picture()
    assert (is_channel(picture, 700, 300), is_channel(picture, 700, 150)) == (True, False)
    assert not saying(player, "error")


def test_a_broken_save_shows_its_errors_and_keeps_the_last_good_level(player, tmp_path):
    path = write_level(tmp_path, classic_fields("GYBRR", shots="R"))
    game = player.play(path)
    path.write_text(path.read_text().replace('"classic",', '"classic"'))
    player.wait(1)
    assert player.game is game
    assert saying(player, "level.json:2:20: error: a comma is missing")
    write_level(tmp_path, classic_fields("GYBRR", shots="R"))
    player.wait(0.2)
    assert not saying(player, "error")
    player.click(260, 170)
    player.wait_for(lambda: player.game.score)
    assert player.app.storage.records == {}


def test_a_reload_without_focus_shows_the_whole_board_and_waits(player, tmp_path):
    player.play(write_level(tmp_path, moved(150)))
    player.xdotool("windowfocus", "--sync", player.window._get_root())
    write_level(tmp_path, moved(300))
    player.wait(1)
    assert (player.scene, player.game.steps < 5, "Paused" in player.texts) == ("WaitingScene", True, False)


def test_a_bot_plays_starts_over_and_sets_no_record(player, tmp_path):
    game = player.play(write_level(tmp_path, adventure_fields("____RR", shots="R")), bot="expert")
    assert "Expert bot" in player.texts
    player.wait_for(lambda: player.game is not game)
    assert (game.outcome, player.app.storage.records) == ("won", {})


def test_a_file_dropped_in_the_players_folder_is_listed_and_plays_beside_a_broken_one(player, home):
    player.choose("Levels")
    player.choose("Yours")
    (home / "levels/broken.json").write_text('{\n"mode": "clasic"}')
    write_level(home / "levels", moved(200) | {"name": "Mine"}, "mine.json")
    player.wait(1.1)
    broken, mine = player.app.stack.top.buttons.buttons[:2]
    assert {"Mine", "broken.json"} <= set(player.texts)
    assert saying(player, "Line 1")
    player.click(*broken.box[:2])
    player.wait(0.5)
    player.click(*mine.box[:2])
    player.wait(0.5)
    assert player.game.level.name == "Mine"
    player.key("Escape")
    player.choose("Levels")
    assert "broken.json" in player.texts
