import math
from itertools import pairwise

import numpy as np
import pytest

from tests.scenario import aim_to_touch, classic_fields, snake, write_level


def pop_something(player):
    """Shoot at pairs of the loaded color until some pop."""
    game = player.game
    while not game.score:
        twins = [a for a, b in pairwise(game.balls) if a.color == b.color == game.loaded and a.x > 200]
        target = min(twins, key=lambda ball: abs(ball.x - game.frog.x), default=None)
        player.click(*((target.x + 20, target.y) if target else (600, 700)))
        player.wait(0.05)
        player.wait_for(lambda: game.shot is None and game.phase.name == "RUNNING")
        assert not game.outcome


def test_from_the_menu_through_game_over_to_a_top_score_after_a_restart(player):
    assert not any("Top score" in text for text in player.texts)
    player.choose("Start")
    assert {"First Pond", "Spit: left click or Space"} <= set(player.texts)
    game = player.game
    pop_something(player)
    player.wait_for(lambda: player.scene == "ResultScene", seconds=200)

    player.key("x")
    player.wait(1.2)
    assert {"Game over", str(game.score), f"Top score: {game.score}"} <= set(player.texts)
    assert {"press", "spit", "land", "pop", "tick", "warning", "loss"} <= set(player.heard)
    player.key("x")
    player.wait(0.5)
    assert player.scene == "MenuScene"
    assert f"Top score: {game.score}" in player.launch().texts
    assert "Classic" in player.texts


def test_the_snake_the_line_and_the_mouth_are_drawn_in_their_colors(player, tmp_path):
    game = player.play(write_level(tmp_path, classic_fields("RYBGPWOC", shots="OCRYBGPWRY")))
    player.wait(2.1)
    picture = player.picture()
    drawn = [player.ball_drawn_at(ball.x, ball.y, 60, picture) for ball in game.balls[1:]]
    assert "".join(color.letter for color in drawn) == "RYBGPWOC"
    line = [player.ball_drawn_at(1232, y, 50, picture) for y in (622, *range(538, 80, -56))]
    assert line == [game.loaded, *game.upcoming]


@pytest.mark.parametrize("degrees", [0, 135, 250])
def test_the_frog_faces_the_cursor_with_the_next_ball_in_its_mouth(player, tmp_path, degrees):
    game = player.play(write_level(tmp_path, classic_fields("G", shots="P")))
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    player.point(330 + 200 * dx, 500 + 200 * dy)
    player.wait(1.6)
    assert math.degrees(game.frog.angle) % 360 == pytest.approx(degrees, abs=0.5)
    assert player.ball_drawn_at(330 + 65 * dx, 500 + 65 * dy, 44) == "purple"


@pytest.mark.parametrize("how", ["click 1", "click 3", "key space"])
def test_each_input_fires_and_three_of_a_color_pop(player, tmp_path, how):
    game = player.play(write_level(tmp_path, classic_fields("GYBRR", shots="RG", tick=60)))
    red, aim = game.balls[4], aim_to_touch(game, game.balls[4], 1)
    player.point(aim.x, aim.y)
    player.xdotool(*how.split())
    player.wait(0.12)
    assert player.ball_drawn_at(*game.shot.point(game.shot.last_flown), 56) == "red"
    player.wait(0.4)
    assert snake(game) == "GYB"
    assert "+300" in player.texts
    player.wait(1.5)
    assert "300" in player.texts
    assert player.ball_drawn_at(red.x, red.y, 60) is None


def test_the_arrow_keys_turn_the_frog(player):
    player.key("Return")
    player.wait(0.5)
    before = player.game.frog.angle
    player.xdotool("keydown", "Right")
    player.wait(0.2)
    player.xdotool("keyup", "Right")
    player.wait(0.5)
    assert math.remainder(player.game.frog.angle - before, math.tau) == pytest.approx(0.3, abs=0.05)


def test_p_pauses_and_the_tick_resumes_where_it_stopped(player):
    player.choose("Start")
    player.wait(5)
    bright = np.asarray(player.picture())[400:, :300].mean()
    player.key("p")
    steps = player.game.ticker.steps
    player.wait(5)
    assert "Paused" in player.texts
    assert np.asarray(player.picture())[400:, :300].mean() < bright * 0.7
    player.key("p")
    player.wait(1)
    assert player.game.ticker.steps - steps == pytest.approx(120, abs=1)


def test_losing_focus_pauses(player):
    player.choose("Start")
    player.xdotool("windowfocus", "--sync", player.window._get_root())
    assert player.scene == "PauseScene"


def test_escape_goes_to_the_menu_and_keeps_the_record(player):
    player.choose("Start")
    game = player.game
    pop_something(player)
    player.key("Escape")
    player.wait(0.5)
    assert f"Top score: {game.score}" in player.texts


def test_a_seeded_game_sets_no_record(player, tmp_path):
    player.play(write_level(tmp_path, classic_fields("GYBRR", shots="R")), seed=3)
    pop_something(player)
    assert player.app.storage.records == {}
