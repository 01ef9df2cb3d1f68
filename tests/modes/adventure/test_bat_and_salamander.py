import math

import pytest

from frog import Aim, Fire, load_level
from frog.core.game import steps
from frog.marbles.rules.balls import COLORS
from frog.modes import start_game
from frog.modes.adventure.features.boss.salamander import GUTTER_STEPS
from frog.system.paths import LEVELS
from tests.modes.adventure.test_bosses import LAIR, fight, kinds, shoot, strike, until
from tests.scenario import of_kind, run, run_until

WALL = [[900, 300], [900, 700]]
OFF_THE_WALL = 2 * 870 - 640, 110
CAVE = LEVELS / "adventure" / "5-boss-bat.json"


def test_a_bank_shot_startles_the_bat_open_for_a_straight_one_and_then_it_folds():
    game = fight("bat", LAIR[1:2], walls=[WALL])
    events = shoot(game, *OFF_THE_WALL) + run(game, 1)
    assert [moved.move for moved in of_kind(events, "boss_moved")] == ["startle"]
    assert "boss_hit" in kinds(strike(game))
    assert until(game, "boss_moved").move == "fold"
    assert kinds(strike(game)) == ["glanced"]


def test_the_bat_can_be_beaten_with_no_walls_and_one_roost():
    game = fight("bat", LAIR[1:2], attacks=["mud"], hearts=1)
    for _ in range(4):
        until(game, "attack_shown")
        assert of_kind(game.step([Aim(640, 110), Fire()]) + run(game, 90), "boss_hit")
    assert game.boss.health == 0


def test_the_bat_is_open_all_the_way_from_one_roost_to_another():
    game = fight("bat")
    assert until(game, "boss_moved").move == "take_off"
    while game.boss.is_flying:
        assert not game.boss.is_folded
        game.step([])
    assert game.boss.is_folded
    assert min(math.dist((game.boss.x, game.boss.y), roost) for roost in LAIR[::2]) < 2


@pytest.mark.parametrize("roost", range(3))
def test_each_glint_on_the_bats_board_marks_a_bank_shot_that_forgives_two_degrees(display, roost):
    from frog.modes.adventure.view.features.boss.bat.echo import Echo

    game = start_game(load_level(CAVE), 1)
    bat, frog = game.boss, game.frog
    bat.x, bat.y = bat.patrol.point(bat.patrol.stops[roost])
    echo = Echo(bat)
    for _ in range(40):
        echo.update()
    assert len(echo.banks) == 2
    for out, _ in echo.banks:
        for error in (-2, 0, 2):
            back = frog.barriers.flight((frog.x, frog.y), out.angle + math.radians(error), 60)[1]
            nearest = min(math.dist(back.point(back.start + px), (bat.x, bat.y)) for px in range(0, 900, 4))
            assert nearest < bat.radius + game.level.ball_size / 2


def test_the_salamanders_flame_gutters_before_it_changes():
    game = fight("salamander", LAIR[1:2])
    color = game.boss.color
    assert until(game, "boss_moved").move == "gutter"
    warned = game.steps
    assert game.boss.color == color
    assert (until(game, "boss_moved").move, game.steps - warned) == ("flare", GUTTER_STEPS)


def test_a_lost_heart_puts_the_salamander_out_until_it_has_recovered():
    game = fight("salamander", LAIR[1:2], shots="****")
    color = game.boss.color
    for _ in range(4):
        strike(game)
    run_until(game, lambda: game.boss.color != color)
    assert game.boss.is_ready


def test_the_salamander_wears_each_colors_ball(player):
    game = player.play(LEVELS / "adventure" / "6-boss-salamander.json", seed=1)
    player.wait(2.4)
    game.boss.flame_left = steps(10)
    for color in COLORS:
        game.boss.color = color
        assert player.ball_drawn_at(game.boss.x, game.boss.y, 70) == color
