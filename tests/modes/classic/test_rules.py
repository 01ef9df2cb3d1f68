import copy

import pytest

from frog import Aim, Fire, Swap, load_level, new_game
from frog.content.packs import catalog
from frog.core.game import Hold
from tests.scenario import aim_to_touch, classic, of_kind, run, run_until, shoot_at, snake

AWAY = Aim(0, 700)
SHORT = {"points": [[20, 150], [330, 150], [330, 410]]}  # Nine slots.


def test_a_shot_goes_in_on_the_side_that_it_touches():
    ahead, behind = classic("GYBGYB", shots="R"), classic("GYBGYB", shots="R")
    shoot_at(ahead, ball=4, side=1)
    shoot_at(behind, ball=4, side=-1)
    assert (snake(ahead), snake(behind)) == ("GYBGYRB", "GYBGRYB")


def test_an_inject_moves_only_the_balls_nearer_the_frog():
    game = classic("GYBGYB", shots="R")
    shoot_at(game, ball=3)
    assert [ball.x for ball in game.balls] == pytest.approx([50, 110, 170, 230, 290, 350, 410])


def test_three_of_a_color_explode_and_the_snake_closes():
    game = classic("GYRRBG", shots="R")
    shoot_at(game, ball=2)
    assert snake(game) == "GYBG"
    assert [ball.x for ball in game.balls] == pytest.approx([50, 110, 170, 230])
    assert game.score == 300


def test_the_first_ball_of_short_fuse_can_clear_the_whole_snake_as_its_hint_says():
    (path,) = (path for path in catalog.shipped("classic") if path.stem.endswith("short-fuse"))
    game = new_game(load_level(path), seed=1)
    fuse = list(game.balls)
    shoot_at(game, ball=len(fuse) // 2, side=-1)
    assert not any(ball is left for ball in fuse for left in game.balls)


def test_two_of_a_color_stay():
    game = classic("GYRBG", shots="R")
    shoot_at(game, ball=2)
    assert (snake(game), game.score) == ("GYRRBG", 0)


def test_closing_the_snake_can_set_off_a_second_explosion():
    game = classic("GYRRYYB", shots="R")
    events = shoot_at(game, ball=2)
    assert snake(game) == "GB"
    assert [(e.points, e.color) for e in of_kind(events, "scored")] == [(300, "red"), (600, "yellow")]
    assert game.score == 900


def test_a_run_beside_the_seam_is_not_a_new_one():
    game = classic("GRRYYY", shots="R")
    shoot_at(game, ball=1)
    assert snake(game) == "GYYY"


def test_the_snake_can_be_emptied_and_grows_again():
    game = classic("RR", shots="R")
    shoot_at(game, ball=1)
    assert snake(game) == ""
    run(game, 480)
    assert len(game.balls) == 2


def test_the_line_is_ten_balls_taken_from_the_bottom():
    game = classic("G", shots="RBY")
    before = game.upcoming
    game.step([AWAY, Swap(), Fire()])
    assert game.shot.color == "red"
    assert (game.loaded, *game.upcoming[:8]) == before
    assert len(game.upcoming) == 9


def test_a_miss_costs_only_the_ball():
    game = classic("GYB")
    events = game.step([AWAY, Fire()]) + run(game, 100)
    assert [event.kind for event in events] == ["fired", "missed"]
    assert (snake(game), game.score) == ("GYB", 0)


@pytest.mark.parametrize(("early", "kept"), [(1, True), (24, True), (25, False)])
def test_one_shot_flies_at_a_time_and_a_slightly_early_click_is_kept(early, kept):
    game = classic("GYB")
    game.step([Aim(1280, 700), Fire()])
    trial = copy.deepcopy(game)
    ready_in = next(step for step in range(1, 200) if of_kind(trial.step([]), "missed"))
    run(game, ready_in - early)
    assert not of_kind(game.step([Fire()]), "fired")
    assert bool(of_kind(run(game, 60), "fired")) == kept


def test_during_an_inject_the_frog_aims_but_does_not_fire():
    game = classic("GYRRYYB", shots="R")
    game.step([aim_to_touch(game, game.balls[2], 1), Fire()])
    run_until(game, lambda: game.shot is None)
    events = game.step([Aim(1000, 500), Fire()]) + run(game, 200)
    assert game.frog.angle == 0
    assert not of_kind(events, "fired")


def test_a_tick_that_reaches_the_frog_ends_the_game():
    game = classic("RYBGRYBGR", **SHORT)
    assert not run(game, 239)
    assert [event.kind for event in game.step([])] == ["ticked", "ended"]
    assert game.outcome == "lost"
    assert not game.step([Fire()]) + run(game, 500)


def test_an_inject_that_overfills_the_path_ends_the_game():
    game = classic("RYBGRYBGR", shots="P", **SHORT)
    shoot_at(game, ball=1)
    assert game.outcome == "lost"


def test_an_inject_that_overfills_the_path_but_pops_does_not():
    game = classic("RYYGRYBGR", shots="Y", **SHORT)
    shoot_at(game, ball=1)
    assert (snake(game), game.outcome) == ("RGRYBGR", None)


def test_a_track_that_runs_into_the_frog_ends_where_a_ball_touches_it():
    assert classic(points=[[20, 150], [330, 150], [330, 500]]).slots == classic(**SHORT).slots == 9


def test_a_ball_in_a_tunnel_cannot_be_hit():
    game = classic("GYBGYB", shots="R", tunnels=[[0, 0.3]])
    assert all(ball.hidden for ball in game.balls)
    assert of_kind(shoot_at(game, ball=4), "missed")


def test_colors_arrive_one_a_stage_and_the_tick_stays():
    game = classic("", ball_size=12, frog=[400, 500], ramp={"every": 10})
    first_stage = run(game, 1199)
    assert {ball.color.letter for ball in game.balls} <= set("RYBG")
    later = run(game, 24_001)
    assert len(of_kind(later, "hardened")) == 4
    assert set(snake(game)) == set("RYBGPWOC")
    assert len(of_kind(first_stage + later, "ticked")) == 25_200 // 240


def test_a_level_may_quicken_the_tick_and_says_so():
    game = classic("", ball_size=12, frog=[400, 500], ramp={"every": 3, "tick": 1, "colors": None})
    assert {event.changes for event in of_kind(run(game, 2400), "hardened")} == {("faster",)}
    ticks = [step for step in range(600) if of_kind(game.step([]), "ticked")]
    assert [later - ticks[0] for later in ticks] == [0, 120, 240, 360, 480]


def test_a_copy_of_a_game_ticks_by_itself():
    game = classic("GYB")
    twin = copy.deepcopy(game)
    run(twin, 240)
    assert (len(game.balls), len(twin.balls)) == (3, 4)


def test_something_that_is_not_a_command_is_named():
    with pytest.raises(TypeError, match="not 'fire'"):
        classic().step(["fire"])


@pytest.mark.parametrize(("miss", "balls"), [("free", 3), ("step", 4)])
def test_a_level_may_make_a_miss_cost_a_step_which_leaves_the_tick_where_it_was(miss, balls):
    game = classic("GYB", miss=miss)
    game.step([AWAY, Fire()])
    run(game, 238)
    assert len(game.balls) == balls
    assert of_kind(game.step([]), "ticked")


def test_a_miss_that_costs_a_step_can_end_the_game():
    game = classic("RYBGRYBGR", miss="step", **SHORT)
    events = game.step([AWAY, Fire()]) + run(game, 100)
    assert [event.kind for event in events] == ["fired", "missed", "ticked", "ended"]


def test_the_snake_waits_for_a_reader_while_the_frog_still_aims():
    game = classic("GYB")
    events = game.step([Hold(3), Aim(1000, 500)]) + run(game, 360 + 238)
    assert (events, game.frog.angle) == ([], 0)
    assert of_kind(game.step([]), "ticked")


def test_the_first_shot_ends_the_wait():
    game = classic("GYB")
    game.step([Hold(8)])
    assert len(of_kind(game.step([AWAY, Fire()]) + run(game, 239), "ticked")) == 1


def test_the_tally_says_how_the_score_was_made():
    game = classic("GYRRYYB", shots="RPB", tick=60, targets=[300, 900, 901])
    shoot_at(game, ball=2)
    shoot_at(game, ball=0)
    shoot_at(game, ball=2)
    game.step([AWAY, Fire()])
    run(game, 100)
    assert (game.tally.pops, game.tally.best_run, game.tally.accuracy, game.stars) == (2, 6, 0.5, 2)
