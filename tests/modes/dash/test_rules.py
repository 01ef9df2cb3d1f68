from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median

import numpy as np
import pytest

from frog import Aim, Fire, LevelError, Swap, load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import EXPERT
from frog.modes import new_bot
from frog.modes.dash.rules import hopper
from frog.modes.dash.rules.game import OPENING_SECONDS
from frog.modes.dash.rules.lanes import LANES, Runner, lane_y
from frog.modes.dash.rules.spawners import CatSpawner
from tests.scenario import level, of_kind, points, run, run_until

STANDARD, _, HARD = map(load_level, catalog.shipped("dash"))
EMPTY = [{"seconds_left": 90, "closed_lanes": list(LANES)}]
STATES = ["waiting_bottom", "moving_up", "waiting_top", "moving_down"]


def dash(seed=1, **fields):
    return new_game(level(mode="dash", **fields), seed)


def in_state(state, **fields):
    """A started round with empty lanes, just after the frog has entered a state."""
    game = dash(stages=EMPTY, **fields)
    game.step([Fire()])
    while game.frog.state != state:
        game.step([] if game.frog.moving else [Fire()])
    return game


def watch(level, seed):
    """A round whose clock runs while the frog stays at home: each runner as it appears, and the time left."""
    game, born = new_game(level, seed), []
    game.started = True
    while not game.outcome:
        known = {(runner.kind, runner.number) for runner in game.traffic}
        game.step([])
        born += [(game.seconds_left, r) for r in game.traffic if (r.kind, r.number) not in known]
        assert not {runner.y for runner in game.traffic} & set(map(lane_y, game.stage.closed_lanes))
    return born


def test_the_defaults_are_the_standard_round():
    assert level(mode="dash", name=STANDARD.name) == replace(STANDARD, description="", targets=())


@pytest.mark.parametrize(("state", "following"), [*pairwise([*STATES, STATES[0]])])
def test_a_press_moves_a_waiting_frog_and_only_arriving_moves_a_leaping_one(state, following):
    game = in_state(state)
    game.step([Aim(0, 0), Swap()])
    if game.frog.moving:
        assert not game.step([Fire()])
        assert game.frog.state == state
        assert points(run_until(game, lambda: game.frog.state != state)) == [1]
    else:
        run(game, 200)
        assert game.frog.state == state
        assert game.step([Fire()])[0].kind == "leapt"
    assert (game.frog.state, game.frog.x) == (following, 640)


def test_a_crossing_takes_about_seven_tenths_of_a_second_and_the_timer_waits_for_the_first():
    game = dash(stages=EMPTY)
    run(game, 500)
    assert (game.seconds_left, game.frog.y) == (90, 684)
    game.step([Fire()])
    run_until(game, lambda: game.crossings)
    assert (90 - game.seconds_left, game.frog.y) == pytest.approx((324 / 470, 36), abs=0.01)


@pytest.mark.parametrize("state", STATES)
def test_time_ends_the_round_in_any_state_and_everything_stops(state):
    game = in_state(state, duration=3)
    if game.frog.moving:
        game._steps_left = 5
    game.traffic = (Runner("cat", 0, lane_y(5), 100),)
    events = run_until(game, lambda: game.outcome)
    assert (game.outcome, game.frog.state, game.seconds_left, events[-1].kind) == (
        "time_up",
        state,
        0,
        "ended",
    )
    before = game.traffic, game.frog.y, game.score
    assert game.step([Fire()]) + run(game, 200) == []
    assert (game.traffic, game.frog.y, game.score) == before


@pytest.mark.parametrize("state", STATES)
def test_a_cat_ends_the_round_only_for_a_frog_that_is_crossing(state):
    game = in_state(state)
    game.traffic = tuple(Runner("cat", 630, lane_y(lane), 40) for lane in (1, 9))
    run(game, 100)
    assert game.outcome == ("lost" if "moving" in state else None)
    left = game.seconds_left
    run(game, 100)
    assert (game.seconds_left == left) == bool(game.outcome)


def test_peanut_butter_pays_once_and_a_near_miss_is_a_miss():
    game = in_state("moving_up", food_points=2, bonus_points=7)
    game.traffic = Runner("bonus", 620, lane_y(5), 40), Runner("cat", 688, lane_y(9), 40)
    assert points(run(game, 100)) == [7, 2]
    assert (game.jars, game.crossings) == (1, 1)
    assert (game.outcome, [runner.kind for runner in game.traffic]) == (None, ["cat"])


def test_spawn_points_speeds_and_rates_follow_the_stages():
    born = [entry for seed in range(8) for entry in watch(STANDARD, seed)]
    assert {runner.y / 2 for _, runner in born} == set(range(52, 309, 32))
    assert {(runner.x / 2, runner.speed > 0) for _, runner in born} == {(-16, True), (656, False)}
    assert {abs(runner.speed) / 2 for _, runner in born if runner.kind == "bonus"} == {100}
    assert all(80 <= abs(runner.speed) / 2 <= 120 for _, runner in born)
    for stage in STANDARD.stages:
        kinds = [runner.kind for left, runner in born if 0 <= stage.seconds_left - left < 30]
        assert 240 / kinds.count("cat") == pytest.approx(fmean(stage.cat_every), rel=0.07)
        assert kinds.count("bonus") / 240 == pytest.approx(stage.bonus_chance, abs=0.08)


@pytest.mark.parametrize("level", [STANDARD, HARD], ids=["standard", "hard"])
def test_a_round_opens_with_cats_crossing_and_a_hasty_first_leap_is_safe(level):
    for seed in range(20):
        game = new_game(level, seed)
        assert sum(runner.kind == "cat" and 0 < runner.x < 1280 for runner in game.traffic) >= 2
        assert (game.steps, game.started, game.seconds_left) == (0, False, 90)
        run(game, int(120 * OPENING_SECONDS * seed / 20))
        game.step([Fire()])
        run(game, 90)
        assert (game.crossings, game.outcome) == (1, None)


def test_bonuses_are_tuned_apart_from_cats():
    def cat_times(chance):
        stages = [{"seconds_left": 20, "bonus_chance": chance}]
        return [
            left for left, r in watch(level(mode="dash", duration=20, stages=stages), 1) if r.kind == "cat"
        ]

    assert cat_times(0) == cat_times(1)


def test_closed_lanes_stay_empty_until_they_reopen():
    stages = [{"seconds_left": 90}, {"seconds_left": 80, "closed_lanes": [1, 2, 3, 4]}, {"seconds_left": 40}]
    born = watch(level(mode="dash", stages=stages), 1)
    assert {runner.y for left, runner in born if left < 40} == set(map(lane_y, LANES))
    game = dash(stages=stages)
    game.started = True
    notices = [event.changes for event in of_kind(run_until(game, lambda: game.outcome), "hardened")]
    assert notices == [("lanes_close",), ("lanes_open",)]


@pytest.mark.parametrize("level", [STANDARD, HARD], ids=["standard", "hard"])
def test_a_safe_quarter_second_always_opens_within_four_seconds(level):
    """Every leap is flown against every cat, apart from the spawner's own reckoning."""
    from random import Random

    presses = np.arange(0, 95, 1 / 60)
    for seed in range(50):
        spawner, cats = CatSpawner(Random(seed)), []
        for step in range(1, 90 * 120):
            if cat := spawner.step(step, level.stages[step // 3600], []):
                cats.append((cat.x - cat.speed * step / 120, cat.y, cat.speed))
        x, y, speed = np.array(cats).T[:, :, None]
        for bank in (hopper.TOP_BANK, hopper.BOTTOM_BANK):
            enters, leaves = (x + speed * (presses + (abs(y - bank) + d) / 940) - 640 for d in (-38, 38))
            deadly = ((np.minimum(enters, leaves) < 46) & (np.maximum(enters, leaves) > -46)).any(axis=0)
            opens = presses[:-15][np.convolve(deadly, np.ones(16), "valid") == 0]
            assert np.diff(opens).max() < 3.75


def test_the_expert_usually_lasts_the_round_and_pressing_blindly_usually_meets_a_cat():
    experts, blind = (
        [new_game(STANDARD, seed) for seed in range(10)],
        [new_game(STANDARD, s) for s in range(10)],
    )
    for seed, (expert, masher) in enumerate(zip(experts, blind, strict=True)):
        commands = new_bot(expert, EXPERT, seed)
        while not expert.outcome:
            expert.step(commands())
        while not masher.outcome:
            masher.step([Fire()])
    assert sum(game.outcome == "time_up" and game.crossings >= 40 for game in experts) >= 8
    assert median(game.crossings for game in blind) < 15
    assert {game.outcome for game in blind} == {"lost"}


@pytest.mark.parametrize(
    ("stages", "words"),
    [
        ([{"seconds_left": 30}, {"seconds_left": 60}], "less than the 30"),
        ([{"seconds_left": 30, "cat_every": [2, 1]}], "smaller number first"),
        ([{"seconds_left": 30, "closed_lanes": [10]}], "at most 9"),
        ([{"seconds_left": 30, "cat_sped": [1, 2]}], 'did you mean "cat_speed"'),
        ([{}], '"seconds_left" is missing'),
    ],
)
def test_a_faulty_stage_is_named(stages, words):
    with pytest.raises(LevelError, match=words):
        level(mode="dash", stages=stages)
