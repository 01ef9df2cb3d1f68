"""Pads, the rail, walls and bumpers, as they are seen and heard."""

import numpy as np
import pytest

from benchmarks import probe
from frog.system.paths import RESOURCES
from tests.editor import Author
from tests.scenario import adventure_fields, write_level


def start(player, tmp_path, opening="GY", **fields):
    game = player.play(write_level(tmp_path, adventure_fields(opening, frog=[400, 560], **fields)))
    player.wait(2.5)
    return game


def patch(player, x, y, reach=14):
    return np.asarray(player.picture(), int)[y - reach : y + reach, x - reach : x + reach]


def differs(one, other):
    return np.abs(one - other).mean() > 12


def heard(player, *cues):
    assert all((RESOURCES / "sound" / f"{cue}.ogg").exists() for cue in player.heard)
    return [cue for cue in player.heard if cue in cues]


def test_a_hop_is_heard_and_only_the_free_pad_shows_its_key(player, tmp_path):
    def has_key(x):
        red, green, blue = patch(player, x, 560).transpose(2, 0, 1)
        return ((red > 240) & (green > 210) & (blue > 90)).mean() > 0.4

    start(player, tmp_path, pads=[[800, 560]], shots="BB")
    assert (has_key(400), has_key(800)) == (False, True)
    player.key("2")
    player.wait(0.7)
    assert (has_key(400), has_key(800)) == (True, False)
    assert heard(player, "pad-hop", "pad-land") == ["pad-hop", "pad-land"]


def test_the_raft_goes_with_the_frog_and_is_heard_only_while_it_moves(player, tmp_path):
    player.point(400, 300)
    start(player, tmp_path, rail=[[200, 560], [1000, 560]])
    player.heard.clear()
    sterns = [patch(player, x, 626, 4) for x in (400, 800)]
    player.point(800, 300)
    player.wait(1)
    assert differs(*sterns)
    assert not differs(patch(player, 800, 626, 4), sterns[0])
    assert heard(player, "rail-roll") == ["rail-roll"]


def test_a_bumper_flashes_and_rings_and_then_is_as_it_was(player, tmp_path):
    start(player, tmp_path, bumpers=[[800, 560, 40]])
    player.point(1100, 560)
    at_rest = patch(player, 800, 560)
    player.key("space")
    player.wait_for(lambda: "bumper" in player.heard)
    assert patch(player, 800, 560).mean() > at_rest.mean() + 15
    player.wait(0.9)
    assert not differs(patch(player, 800, 560), at_rest)


def test_a_shot_between_walls_knocks_three_times_and_bursts(player, tmp_path):
    start(
        player, tmp_path, walls=[[[250, 400], [250, 700]], [[550, 400], [550, 700]]], bumpers=[[900, 560, 30]]
    )
    player.click(700, 560)
    player.wait(1.5)
    assert heard(player, "rebound", "bumper", "shot-burst", "miss") == [*["rebound"] * 3, "shot-burst"]


def test_a_bank_shot_is_named(player, tmp_path):
    start(player, tmp_path, "B" * 18 + "GY", shots="BB", walls=[[[600, 300], [600, 700]]])
    player.click(570, 400)
    player.wait_for(lambda: "pop" in player.heard)
    player.wait(0.3)
    assert "Bank shot" in player.texts


@pytest.mark.parametrize(
    "mount", [{"pads": [[800, 560]]}, {"rail": [[200, 560], [1000, 560]]}], ids=["pads", "rail"]
)
def test_they_take_no_more_than_ten_draw_calls(player, tmp_path, monkeypatch, mount):
    start(player, tmp_path, walls=[[[600, 300], [900, 300]]], bumpers=[[400, 330, 30]], **mount)
    player.click(400, 100)
    player.key("2")
    player.wait_for(lambda: "bumper" in player.heard)
    calls = []
    for module, name in probe.draw_functions():
        monkeypatch.setattr(module, name, lambda *_: calls.append(1))
    player.draw()
    assert 1 <= len(calls) <= 10


def test_the_editor_shows_a_bumper_as_it_is_in_play(player, tmp_path):
    start(player, tmp_path, bumpers=[[800, 400, 40]])
    in_play = patch(player, 800, 376, 11).mean(axis=(0, 1))
    (author := Author(player)).open(tmp_path / "level.json")
    author.scene.toolbox.grid = 0
    beside_its_handle = [round(place) for place in author.on_screen((800, 376))]
    author.wait_for(lambda: not differs(patch(player, *beside_its_handle, 8).mean(axis=(0, 1)), in_play), 20)
    assert player.scene == "EditorScene"
