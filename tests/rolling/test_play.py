"""The shooter, the score, coins and power-ups."""

import pytest

from frog import Aim, Fire, Swap
from frog.rolling.features.coins import Coins
from frog.rolling.features.powerups.marks import Marks
from frog.rolling.features.powerups.reverse import Reverse
from frog.rolling.features.powerups.slow import Slow
from tests.scenario import (
    adventure,
    chain,
    fire_at,
    of_kind,
    play_at,
    points,
    run,
    run_until,
    settle,
)

FAR, NEAR = [[20, 150], [1120, 150]], [[20, 350], [1120, 350]]


def two_rows(far, near, **fields):
    return adventure(tracks=[{"points": FAR, "opening": far}, {"points": NEAR, "opening": near}], **fields)


def with_power(opening, ball, power, **fields):
    game = adventure(opening, **fields)
    game.feature(Marks).mark(list(game.chains[0])[ball], power)
    return game


def test_swap_exchanges_the_two_balls():
    game = adventure("RYB", shots="RBY")
    assert game.step([Swap()])[0].kind == "swapped"
    assert (game.loaded, game.upcoming) == ("blue", ("red",))
    game.step([Fire()])
    assert (game.loaded, game.upcoming) == ("red", ("yellow",))


def test_several_shots_fly_a_fifth_of_a_second_apart():
    game = adventure("R")
    fired = [step for step in range(50) if of_kind(game.step([Aim(1280, 600), Fire()]), "fired")]
    assert (fired, len(game.shots.flying)) == ([0, 24, 48], 3)


@pytest.mark.parametrize("seed", range(6))
def test_only_colors_on_the_board_are_held(seed):
    game = adventure("____RRPW", shots="R", seed=seed)
    play_at(game, 0)
    for _ in range(5):
        assert {game.loaded, *game.upcoming} <= {"purple", "white"}
        game.step([Aim(400, 720), Fire()])
        run(game, 30)


def test_scripted_shots_keep_their_color():
    game = adventure("____RRG", shots="RRC")
    play_at(game, 0)
    assert (game.loaded, game.upcoming) == ("red", ("cyan",))


def test_a_combo_pays_a_hundred_for_each_step():
    game = adventure("____BYYRRYB", shots="R")
    assert points(play_at(game, 3)) == [30, 130]
    assert chain(game) == "BB"
    game = adventure("____GBBYYRRYBP", shots="R")
    assert points(play_at(game, 5)) == [30, 130, 230]


def test_a_combo_belongs_to_the_shot_that_began_it():
    game = adventure("GBBYYRRYBP_WWO", shots="RW")
    events = fire_at(game, 5) + run(game, 40) + fire_at(game, 10) + settle(game)
    assert sorted(points(events)) == [30, 30, 130, 230]


def test_a_streak_pays_from_the_fifth_popping_shot_and_a_miss_ends_it():
    game = adventure("RRYYBBGGPPWWOOC", shots="RYBGPWCO", frog=[300, 700])
    assert [points(play_at(game, 0))[0] for _ in range(6)] == [30, 30, 30, 30, 130, 140]
    run(game, 30)
    game.step([Aim(300, 720), Fire()])
    settle(game)
    assert points(play_at(game, 0)) == [30]


def test_a_gap_shot_multiplies_every_pop_that_it_causes():
    game = two_rows("_____BYYRRYB", "_____G______P", shots="R")
    events = play_at(game, 3)
    assert points(events) == [90, 390]
    assert of_kind(events, "scored")[1].bonuses == (("combo", 2), ("gap", 3))


def test_two_gaps_make_it_five_times():
    rows = zip((100, 250, 400), ("________RRB", "____G________P", "____G________P"), strict=True)
    game = adventure(tracks=[{"points": [[20, y], [1120, y]], "opening": o} for y, o in rows], shots="R")
    assert points(play_at(game, 0)) == [150]


@pytest.mark.parametrize("near", ["_____________GP", "GP", ""])
def test_bare_track_before_the_first_ball_or_after_the_last_is_no_gap(near):
    assert points(play_at(two_rows("________RRB", near, shots="R"), 0)) == [30]


def test_the_bare_entrance_is_no_gap_even_with_a_ball_waiting_behind_it():
    game = two_rows("_______GRRB", "_____________GP", shots="R", goal=2000, speed=0.01, colors=1)
    run(game, 1)
    assert points(play_at(game, 2)) == [30]


def test_a_shot_flies_through_balls_that_have_just_popped_and_earns_the_gap_bonus():
    game = two_rows("________RRB", "______GYYYYP", shots="YR", frog=[400, 470])
    fire_at(game, 5)
    run_until(game, lambda: game.score)
    assert points(run(game, 6) + play_at(game, 0)) == [90]


def test_a_coin_comes_pays_and_goes():
    game = adventure("RY", coins=[[900, 600]])
    run_until(game, lambda: game.feature(Coins).spot)
    assert points(game.step([Aim(900, 610), Fire()]) + settle(game)) == [500]
    assert game.feature(Coins).spot is None
    run_until(game, lambda: game.feature(Coins).spot)
    appeared = game.steps
    run_until(game, lambda: not game.feature(Coins).spot)
    assert game.steps - appeared == 1200


def test_power_ups_appear_on_balls_and_fade():
    game = adventure("RYBG" * 4, powerups=["slow"])
    assert of_kind(run(game, 19 * 120), "power_appeared")[0].power == "slow"
    ball, left = next(iter(game.feature(Marks).marked.items()))
    run(game, left)
    assert ball.power is None


def test_a_bomb_destroys_what_is_near_on_any_track():
    game = adventure(
        tracks=[
            {"points": NEAR, "opening": "GYGYGYGYRRBPBPBPBP"},
            {"points": [[20, 240], [1120, 240]], "opening": "WO" * 9},
        ],
        shots="R",
    )
    game.feature(Marks).mark(list(game.chains[0])[8], "bomb")
    assert points(play_at(game, 8)) == [30, 90]
    assert (chain(game, 0), chain(game, 1)) == ("GYGYG_______PBPBPBP", "WOWOWOOWOWOWO")


def test_lightning_clears_its_color():
    game = with_power("RGRBRRYRP", 4, "lightning", shots="R")
    assert points(play_at(game, 4)) == [30, 30]
    assert chain(game) == "G_B___Y_P"


@pytest.mark.parametrize(("power", "seconds", "speed"), [("slow", 8, 0.1), ("reverse", 3, -3)])
def test_slow_and_reverse_change_the_speed_for_a_while(power, seconds, speed):
    game = with_power("_______GBRR", 3, power, shots="R", speed=0.4, points=[[20, 150], [4000, 150]])
    play_at(game, 2)
    ball = game.chains[0].segments[0].tail
    run(game, 200)
    assert (ball.distance - ball.last_distance) * 120 == pytest.approx(speed, abs=0.01)
    run(game, seconds * 120 - 200)
    assert not game.feature(Slow).steps_left + game.feature(Reverse).steps_left


def test_accuracy_speeds_up_shots_and_the_guide_reaches_the_landing_place():
    game = with_power("____RRGBYGBY", 0, "accuracy", shots="RP")
    play_at(game, 0)
    fire_at(game, 2)
    shot = game.shots.flying[0]
    reach = game.board.first_in_line(shot.legs)[1]
    landed = of_kind(settle(game), "landed")[0]
    assert shot.speed == 2.5 * 22 * 44
    assert shot.point(reach) == pytest.approx((landed.x, landed.y))


def test_the_triple_shot_destroys_what_it_crosses_and_keeps_the_loaded_ball():
    game = two_rows("WO" * 10, "RRGBYGBYGBYGBYG", shots="RP")
    game.feature(Marks).mark(game.chains[1].segments[0].tail, "triple")
    play_at(game, 20)
    before = len(game.balls)
    events = game.step([Aim(400, 0), Fire()]) + settle(game)
    destroyed = [ball for event in of_kind(events, "popped") if event.by for ball in event.balls]
    assert {ball.track for ball in destroyed} == {0, 1}
    assert sum(points(events)) == 10 * len(destroyed) == 10 * (before - len(game.balls))
    assert game.loaded == "purple"
