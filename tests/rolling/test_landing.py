"""Awkward landings. The watcher fails a step in which a ball overlaps another, or jumps."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frog import Aim, Fire
from frog.core.geometry import nearest_clear
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.missiles import Leg, Shot
from frog.rolling.features.powerups.accuracy import Accuracy
from frog.rolling.rules.scoring import Combo
from tests.invariants import ChainWatcher
from tests.scenario import HAIRPIN, adventure, of_kind, run, settle


def test_shots_piled_on_one_another_do_not_overlap():
    watcher = ChainWatcher(adventure("______RYBGRYBG", shots="PWOC" * 3, frog=[420, 290]))
    watcher.game.feature(Accuracy).steps_left = 1000
    for step in range(140):
        watcher.step([Aim(420 + step % 7, 0), Fire()])
    settle(watcher.game)
    assert len(watcher.game.balls) == 15


@pytest.mark.parametrize("slant", [-60, -45, 0, 45, 60])
def test_a_shot_that_a_fast_chain_rolls_into_lands_clear_of_it(slant):
    landed = 0
    for lead in range(45):
        watcher = ChainWatcher(game := adventure(speed=1.5, goal=2000, colors=4, points=HAIRPIN))
        for _ in range(40):
            watcher.step()
        x, y = game.chains[0].track.point(game.chains[0].front + lead / 7)
        angle = math.radians(slant - 90)
        origin = x - 80 * math.cos(angle), y - 80 * math.sin(angle)
        game.shots.launch(Shot([Leg(origin, angle)], 968, color=Color.CYAN))
        watcher.in_flight += 1
        landed += sum(len(of_kind(watcher.step(), "landed")) for _ in range(30))
    assert 0 < landed < 45  # From squarely on the chain to past its head, so that some only just meet it.


places = st.tuples(st.floats(-60, 60), st.floats(-60, 60))


@given(places, st.lists(places, max_size=6), places)
def test_a_shoved_shot_is_clear_of_every_ball_and_moves_no_farther_than_it_must(shot, balls, elsewhere):
    place = nearest_clear(shot, balls, 44)
    assert all(math.dist(place, ball) > 43.999 for ball in balls)
    if all(math.dist(elsewhere, ball) >= 44 for ball in balls):
        assert math.dist(shot, place) <= math.dist(shot, elsewhere) + 0.001


def test_a_landing_ball_stays_on_its_side_of_the_track_round_a_bend():
    line = adventure("RYBG", points=[[20, 150], [300, 150], [300, 700]], smooth=False).chains[0]
    struck = line.segments[0].head
    ball = Ball(Color.CYAN, struck.distance + 0.01, landing=(0, 44), lift=1)
    line.insert(ball, struck, True, Combo())
    for _ in range(12):
        line.remember()
        line.roll(0.4, lambda _: 0)
        line.lower()
    assert ball.lift
    assert ball.landing == pytest.approx((-44, 0), abs=0.01)


@pytest.mark.parametrize("lean", [10, 20, 30])
def test_a_ball_that_comes_down_aslant_waits_for_the_one_that_it_leans_over(lean):
    game = adventure("______RYBG")
    line = game.chains[0]
    struck, under = line.segments[0].balls[1:3]
    ball = Ball(Color.CYAN, under.distance - 0.01, landing=(lean, 56), lift=1)
    line.insert(ball, struck, True, Combo())
    while under.distance - ball.distance < 0.9:
        run(game, 1)
        assert math.dist(ball.position(line.track), under.position(line.track)) > 0.99 * line.track.ball_size


def test_a_shot_that_a_hairpin_has_swung_past_its_neighbor_goes_round_it():
    game = adventure("______RYBG")
    chain, shot = game.chains[0], Ball(Color.CYAN, 0)
    _, behind, *ahead = chain
    for ball in ahead:
        ball.distance += 1
    shot.distance, shot.lift, shot.landing = behind.distance + 1, 1, (1.3 * game.level.ball_size, 1)
    chain.insert(shot, behind, True, Combo())
    run(game, 120)
    assert (shot.lift, chain.landing) == (0, {})
