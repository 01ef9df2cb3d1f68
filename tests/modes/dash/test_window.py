import numpy as np

from frog.modes.dash.rules.lanes import Runner, lane_y
from tests.scenario import write_level

TUTORIAL = "Leap across with left click or Space."


def differs(one, other, x, y):
    box = x - 20, y - 14, x + 20, y + 14
    return np.abs(np.asarray(one.crop(box), int) - np.asarray(other.crop(box), int)).mean() > 12


def test_from_the_menu_through_the_tutorial_to_a_game_over_and_replay(player):
    player.choose("Snack Dash")
    player.wait(0.5)
    assert {TUTORIAL, "1:30"} <= set(player.texts)
    game, empty = player.game, player.picture()
    player.key("space")
    player.wait(0.35)
    assert differs(player.picture(), empty, 640, round(game.frog.y))
    player.wait(1.2)
    assert (game.score, TUTORIAL in player.texts) == (1, False)

    game.traffic = (Runner("cat", 600, lane_y(5), 100),)
    assert differs(player.picture(), empty, 600, 360)
    player.click(300, 300)
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(0.6)
    assert {"A cat caught you", "1 snack", "Top score: 1"} <= set(player.texts)
    assert {"leap", "munch", "meow", "caught"} <= set(player.heard)

    player.choose("Play again")
    fresh = player.game
    assert (fresh.score, fresh.seconds_left, fresh.frog.state, fresh.outcome) == (
        0,
        90,
        "waiting_bottom",
        None,
    )
    assert any(100 < runner.x < 1180 for runner in fresh.traffic)
    player.launch().choose("Snack Dash")
    player.wait(1)
    assert TUTORIAL not in player.texts
    assert player.app.storage.records == {("dash", "dash/1-garden-dash"): 1}


def test_lanes_look_closed_a_stage_is_announced_and_time_runs_out(player, tmp_path):
    stages = [{"seconds_left": 4, "cat_every": [9, 9]}, {"seconds_left": 3, "closed_lanes": [2]}]
    player.play(write_level(tmp_path, {"mode": "dash", "duration": 4, "stages": stages}))
    before = player.picture()
    player.key("space")
    player.wait(2)
    assert any("Lanes close!" in text for text in player.texts)
    assert differs(player.picture(), before, 900, 168)
    player.key("Escape")
    assert player.scene == "PauseScene"
    player.key("Escape")
    left = player.game.seconds_left
    player.wait(0.5)
    assert player.game.seconds_left == left
    player.wait_for(lambda: player.scene == "ResultScene")
    assert "Time's up!" in player.texts
    assert {"gate", "second", "time-up"} <= set(player.heard)
