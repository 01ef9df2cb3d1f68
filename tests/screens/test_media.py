"""A level's own picture and music, in the window."""

import threading
import time

import pytest

from frog.content.media import pictures
from tests.media import PINK, level_with, noise, plain_picture, recorded, tone

FIGHT = {
    "mode": "adventure",
    "theme": "ember",
    "frog": [640, 600],
    "speed": 0,
    "tracks": [{"points": [[20, 360], [1260, 360]], "opening": "RGBYRG"}],
    "boss": {"kind": "heron", "path": [[640, 150]], "attacks": []},
}


@pytest.fixture
def played(player):
    """A theme's name, or a tune's."""
    names = []
    player.app.sound.play_music = names.append
    player.app.sound.play_tune = lambda asset, _tune: names.append(asset.name)
    return names


def wait_for_threads(player, condition):
    player.wait_for(lambda: time.sleep(0.02) or player.draw() or condition())


def corner(player):
    return player.picture().getpixel((1270, 710))


def test_they_are_played_and_saving_the_picture_shows_it(player, played, tmp_path):
    player.play(level_with(tmp_path, background=plain_picture(), music=recorded(tone())))
    wait_for_threads(player, lambda: played and corner(player) == PINK)
    assert played == ["tune.ogg"]
    (tmp_path / "sky.png").write_bytes(plain_picture((0, 200, 0)))
    wait_for_threads(player, lambda: corner(player) == (0, 200, 0))


def test_a_damaged_picture_is_a_notice_and_the_theme_stands_in(player, tmp_path):
    player.play(level_with(tmp_path, background=noise("PNG")[:9000]))
    wait_for_threads(player, lambda: any('"sky.png" is damaged' in text for text in player.texts))
    assert not player.app.canvas.backdrop.is_picture


def test_so_is_a_damaged_tune(player, played, tmp_path):
    player.play(level_with(tmp_path, music=b"words"))
    wait_for_threads(player, lambda: played)
    assert played == ["pond"]
    assert any('"tune.ogg" is not an Ogg' in text for text in player.texts)


def win_the_fight(player):
    player.wait_for(lambda: player.game.boss.is_ready)
    player.game.boss.hits_left = 1
    player.click(640, 150)
    player.wait_for(lambda: player.scene == "ResultScene")


def test_a_boss_has_its_tune_until_it_is_beaten_and_again_in_a_rematch(player, played, tmp_path):
    player.play(level_with(tmp_path, FIGHT))
    assert played == ["boss"]
    win_the_fight(player)
    assert played == ["boss", "ember"]
    player.wait(2)
    player.choose("Play again")
    assert played == ["boss", "ember", "boss"]


def test_an_authors_tune_plays_all_through_a_fight(player, played, tmp_path):
    player.play(level_with(tmp_path, FIGHT, music=recorded(tone())))
    wait_for_threads(player, lambda: played)
    win_the_fight(player)
    assert played == ["tune.ogg"]


def test_the_boss_tune_stands_in_for_a_damaged_one(player, played, tmp_path):
    player.play(level_with(tmp_path, FIGHT, music=b"words"))
    wait_for_threads(player, lambda: played)
    assert played == ["boss"]


def test_play_goes_on_while_a_slow_picture_is_decoded(player, tmp_path, monkeypatch):
    ready, load = threading.Event(), pictures.load_picture
    monkeypatch.setattr(pictures, "load_picture", lambda *args: ready.wait(60) and load(*args))
    player.play(level_with(tmp_path, background=plain_picture()))
    assert corner(player) != PINK
    ready.set()
    wait_for_threads(player, lambda: corner(player) == PINK)
