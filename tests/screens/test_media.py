"""A level's own picture and music, in the window."""

import threading
import time

import pytest

from frog.content.media import pictures
from tests.media import PINK, level_with, noise, plain_picture, recorded, tone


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


def test_play_goes_on_while_a_slow_picture_is_decoded(player, tmp_path, monkeypatch):
    ready, load = threading.Event(), pictures.load_picture
    monkeypatch.setattr(pictures, "load_picture", lambda *args: ready.wait(60) and load(*args))
    player.play(level_with(tmp_path, background=plain_picture()))
    assert corner(player) != PINK
    ready.set()
    wait_for_threads(player, lambda: corner(player) == PINK)
