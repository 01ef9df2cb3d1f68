"""Leaving a game in mid-level, and coming back to it."""

import shutil

import pytest

from frog import STEPS_PER_SECOND
from frog.screens.play.game_keeper import KEEP_SECONDS
from frog.screens.play.kept import KeptGames
from tests.packs import write_pack
from tests.saving import differences
from tests.scenario import adventure_fields, classic_fields, write_level

ROLLING = adventure_fields("RRYYBB", speed=1, goal=5000)
DOOMED = adventure_fields("RY" * 8, speed=20, goal=5000)


def labels(player):
    return [button.label for button in player.app.stack.top.buttons.buttons]


def kept(player):
    return KeptGames(player.app.storage, pytest.fail).latest()


def fire(player):
    player.key("space")
    player.wait(0.1)


def in_a_pack(player, folder, fields):
    write_pack(folder, id="tales", name="Tales")
    write_level(folder, fields | {"name": "Brook"}, "brook.json")
    player.app.storage.put("pack tales", {"level": "tales/brook", "lives": 2, "total": 700, "skill": "hard"})
    player.app.flow.open_pack(folder)
    player.wait(0.45)
    player.choose("Continue")
    return player.game


def test_classic_is_kept_on_leaving_and_start_starts_afresh(player):
    assert "Continue" not in labels(player)
    player.choose("Start")
    fire(player)
    left = player.game
    player.key("Escape")
    player.wait(0.45)
    assert f"Classic: {left.level.name}" in player.texts

    player.choose("Start")
    assert not player.game.shot
    player.key("Escape")  # At once, so the kept game is still there.
    player.wait(0.45)
    player.key("Return")  # Continue has the focus, since Start would take this game's place.
    player.wait(0.45)
    assert player.scene == "ReadyScene"
    assert differences(left.snake, player.game.snake) == differences(left.shot, player.game.shot) == []

    player.key("Escape")
    player.choose("Restart")
    assert kept(player) is None


def test_closing_keeps_a_run_that_goes_on_after_its_level_has_changed(player, tmp_path):
    game = in_a_pack(player, tmp_path / "tales", ROLLING)
    fire(player)
    player.stop()
    write_level(tmp_path / "tales", adventure_fields("GG"), "brook.json")
    player.launch().choose("Start")  # A game of Classic has a slot of its own.
    fire(player)
    player.key("Escape")
    player.app.flow.open_pack(tmp_path / "tales")
    player.wait(0.45)
    player.choose("Continue")
    player.key("Escape")
    player.choose("Map")
    player.key("Return")
    player.wait(0.45)
    assert (player.scene, player.game.level.skill) == ("ReadyScene", "hard")
    assert (player.game.balls, player.game.steps) == (game.balls, game.steps)
    assert not any(text.startswith("Goal") for text in player.texts)
    assert (kept(player).run.lives, kept(player).run.total) == (2, 700)

    player.key("Return")
    player.wait(0.45)
    player.game.board.clear()
    player.game.objective.emitting = False
    player.wait_for(lambda: player.scene == "ResultScene")
    assert "Next level" in labels(player)
    assert player.app.storage.get("pack tales")["level"] == "tales/falls"
    assert kept(player).origin.slot == "classic"

    player.wait(1.5)
    player.choose("Watch again")
    assert game.steps < player.game.steps < game.steps + STEPS_PER_SECOND


def test_a_game_is_kept_as_it_is_played_and_outlives_its_pack(player, tmp_path):
    game = in_a_pack(player, tmp_path / "tales", ROLLING)
    assert kept(player) is None
    player.wait_for(lambda: kept(player), KEEP_SECONDS + 1)
    player.stop()
    shutil.rmtree(tmp_path / "tales")
    player.launch().choose("Continue")
    player.wait(2)
    assert (player.scene, player.game.balls) == ("ReadyScene", game.balls)
    card, frog = player.app.stack.top._box, game.frog
    assert not any(card.contains(each.x, each.y) for each in (frog, *game.balls))
    assert "Continue: click or Space" in player.texts
    player.click(900, 300)
    player.wait(0.1)
    assert (player.scene, player.game.fired) == ("PlayScene", game.fired)


def test_quitting_dodges_no_lost_life(player, tmp_path):
    game = in_a_pack(player, tmp_path / "tales", DOOMED)
    player.key("p", "p")
    assert kept(player)
    player.wait_for(lambda: game.doomed)
    player.launch()
    assert "Continue" not in labels(player)
    assert player.app.storage.get("pack tales")["lives"] == 1


def test_a_slowed_game_stays_slowed(player, tmp_path):
    player.app.settings.speed = 50
    player.play(write_level(tmp_path, classic_fields("RR", shots="R")))
    player.launch().app.settings.speed = 100
    player.choose("Continue")
    player.key("Return")
    player.wait(0.45)
    player.click(*player.game.level.course.tracks[0].point(1.5))
    player.wait_for(lambda: player.game.score)
    player.app.storage.wait()
    assert not player.app.storage.records


@pytest.mark.parametrize("terms", [{"seed": 1}, {"bot": "novice"}, {"trial": True}])
def test_a_game_that_sets_no_record_is_not_kept(player, tmp_path, terms):
    player.play(write_level(tmp_path, ROLLING), **terms)
    player.app.stack.top.hide()
    assert kept(player) is None


def test_a_damaged_game_costs_only_itself_and_another_player_has_none(player, tmp_path):
    for fields in (classic_fields(), ROLLING):
        player.play(write_level(tmp_path, fields))
    storage = player.launch().app.storage
    damaged = storage.get("kept game adventure")
    damaged["game"]["state"]["chains"][0]["segments"][0]["balls"].reverse()
    storage.put("kept game adventure", damaged)
    storage.put("kept game pack gone", [1])
    player.launch().choose("Continue")
    assert player.scene == "MenuScene"
    assert "could not be read" in " ".join(player.texts)
    assert kept(player).origin.slot == "classic"

    player.app.storage.add_player("Ann")
    player.wait(0.1)
    assert "Continue" not in labels(player)
