import pytest

from frog import Aim, Fire, Lick, Swap
from frog.rolling.features.coins import Coins
from frog.rolling.features.tongue import Tongue
from tests.scenario import (
    HAIRPIN,
    adventure,
    chain,
    classic,
    lick_at,
    mark,
    of_kind,
    play_at,
    points,
    run,
    run_until,
    settle,
)


def licker(opening, **fields):
    return adventure("____" + opening, tongue=True, **fields)


def test_a_lick_pulls_the_gap_shut_and_the_run_at_the_seam_pops_as_a_combo():
    game = licker("GRRBRY", shots="GY")
    events = lick_at(game, 3)
    assert chain(game).replace("_", "") == "GY"
    assert (game.loaded, game.upcoming, game.licks) == ("blue", ("yellow",), 0)
    assert (points(events), of_kind(events, "popped")[0].combo) == ([130], 1)


def test_the_gap_shuts_whatever_its_colors_and_only_that_once():
    game = licker("GRBYYP", shots="YY")
    assert len(of_kind(lick_at(game, 2), "joined")) == 1
    assert chain(game) == "GRYYP"
    game.step([Swap()])
    play_at(game, 2)
    assert chain(game) == "GR___P"


@pytest.mark.parametrize("frog", [[400, 340], [1200, 700]])
def test_a_lick_takes_three_tenths_of_a_second_near_or_far(frog):
    game = licker("______B", frog=frog)
    game.step([Aim(game.balls[0].x, game.balls[0].y), Lick()])
    run_until(game, lambda: game.loaded == "blue" and not game.board.is_busy)
    assert game.steps / 120 == pytest.approx(0.3, abs=0.02)
    assert game.outcome == "won"


@pytest.mark.parametrize("ball", ["#", "(B)"])
def test_it_slips_off_stone_and_ice_and_that_costs_nothing(ball):
    game = licker(f"GR{ball}RY")
    assert of_kind(lick_at(game, 2), "slipped")
    assert (chain(game), game.licks) == (f"GR{ball}RY", 1)


def test_a_lick_at_nothing_or_at_a_wall_costs_nothing():
    game = licker("GRBRY", walls=[[[100, 350], [700, 350]]])
    events = lick_at(game, 2) + game.step([Aim(1200, 600), Lick()]) + settle(game)
    assert [event.color for event in of_kind(events, "gulped")] == [None, None]
    assert (chain(game), game.licks) == ("GRBRY", 1)


def test_it_takes_the_first_ball_in_line_and_none_in_a_tunnel():
    opening = "_" * 8 + "B" + "_" * 40 + "Y"
    for tunnels, left in (([], "B"), ([[0.8, 0.9]], "Y")):
        game = adventure(opening, points=HAIRPIN, tunnels=tunnels, tongue=True, frog=[398, 600])
        lick_at(game, 0)
        assert chain(game) == left


def test_it_takes_a_coin():
    game = licker("GRB", coins=[[900, 600]], shots="R")
    run_until(game, lambda: game.feature(Coins).spot)
    events = game.step([Aim(900, 600), Lick()]) + settle(game)
    assert (points(events), game.licks, game.loaded) == ([500], 0, "red")


def test_it_sets_off_a_power_up_but_breaks_no_stone():
    game = licker("BG#BRYB")
    mark(game, 3, "lightning")
    lick_at(game, 3)
    assert chain(game) == "G#RY"


def test_a_wild_ball_that_a_lick_sets_off_comes_after_the_licked_one():
    game = licker("GRBY")
    mark(game, 2, "wild")
    lick_at(game, 2)
    run(game, 2)
    assert game.loaded == "wild"


def test_every_fourth_popping_shot_earns_a_lick_up_to_three():
    game, licks = licker("B", shots="R" * 40, frog=[250, 600]), []
    for _ in range(13):
        for _ in range(3):
            play_at(game, -1)
        licks.append(game.licks)
    assert licks == [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3]
    assert game.feature(Tongue).pops == 0


def test_the_frog_cannot_fire_with_its_tongue_out_or_lick_without_a_lick():
    game = licker("GRBYP")
    events = game.step([Aim(game.balls[2].x, 150), Lick(), Fire()]) + settle(game) + lick_at(game, 1)
    assert (len(of_kind(events, "licked")), of_kind(events, "fired")) == (1, [])


def test_a_level_without_the_tongue_ignores_a_lick():
    for game in (adventure("GRB"), classic("GRB")):
        assert game.step([Aim(100, 150), Lick()]) + run(game, 60) == []
        assert (game.licks, game.boss) == (0, None)


def test_a_lick_keeps_a_player_with_no_balls_in_the_game_only_if_it_can_get_one():
    game = licker("RRBR", shots="G", shot_limit=1)
    game.step([Aim(1200, 600), Fire()])
    run(game, 300)
    lick_at(game, 2)
    assert game.outcome == "won"

    game = licker("(R)#(B)", shots="G", shot_limit=1)
    game.step([Aim(1200, 600), Fire()])
    run(game, 300)
    assert game.outcome == "lost"
