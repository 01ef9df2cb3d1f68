"""Waves, and a speed for each track."""

import pytest

from frog import new_game
from tests.scenario import (
    HAIRPIN,
    adventure,
    adventure_fields,
    chain,
    level,
    of_kind,
    play_at,
    run,
    run_until,
)


def waves(*trains, opening=None, speed=0.5, **fields):
    return adventure(opening, points=HAIRPIN, speed=speed, goal=10, track={"waves": list(trains)}, **fields)


def clear(game):
    game.board.clear()
    return game.step([])


def test_the_next_wave_enters_when_the_track_is_empty_and_clearing_the_last_wins():
    game = waves(7, "RR#(B)*", "3")
    assert (len(game.balls), game.objective.caption(game)) == (7, "Wave 1 of 3")
    assert not of_kind(clear(game), "wave_sent")[0].is_last
    assert chain(game) == "RR#(B)*"
    assert of_kind(clear(game), "wave_sent")[0].is_last
    assert (len(game.balls), game.objective.progress(game)) == (3, pytest.approx(0.8))
    clear(game)
    assert game.outcome == "won"


def test_the_goal_is_ignored():
    game = waves("GB", opening="_____YRR", shots="R", speed=0.01)
    play_at(game, 1)
    assert (game.score, game.emitting, game.outcome) == (30, True, None)


def test_a_wave_comes_twenty_seconds_after_the_last_came_in_and_each_is_driven_from_its_own_rear():
    game = waves("RGB", "BYR", opening="", speed=1)
    run_until(game, lambda: game.chains[0].segments and game.chains[0].segments[0].tail.distance >= 0.5)
    came_in = game.steps
    run_until(game, lambda: len(game.balls) == 6)
    assert game.steps - came_in == pytest.approx(2400, abs=2)
    before = [ball.distance for ball in game.chains[0]]
    run(game, 240)
    moved = [ball.distance - was for ball, was in zip(game.chains[0], before, strict=True)]
    assert moved == pytest.approx([2] * 6, abs=0.01), "their ends match, but the first is not pulled back"


def test_a_wave_that_loses_its_rear_is_still_driven():
    game = waves("BY", opening="RRGB", speed=0.2, shots="R")
    run_until(game, lambda: len(game.balls) == 6)
    play_at(game, 2)
    before = game.chains[0].front
    run(game, 600)
    assert game.chains[0].front - before == pytest.approx(1, abs=0.01)


def test_two_waves_that_meet_become_one_and_pop_at_the_seam():
    game = waves("GRBYGRBYGR", opening="_" * 30 + "RRBG", speed=0.6, difficulty=1)
    run_until(game, lambda: len(game.balls) == 14)
    game.chains[0].segments[0].move(game.chains[0].segments[1].tail.distance - 1)
    game.chains[0].remember()
    run_until(game, lambda: game.score)
    assert (game.score, chain(game).replace("_", "")) == (130, "GRBYGRBYGBG")
    assert not any(segment.is_driven for segment in game.chains[0].segments)


def test_each_track_may_have_its_own_speed():
    tracks = [
        {"points": [[0, y], [1280, y]], "opening": "RG", "speed": own}
        for y, own in ((150, 2), (250, None), (350, 0))
    ]
    game = new_game(level(**adventure_fields(speed=1) | {"tracks": tracks}), 1)
    run(game, 240)
    assert [each.front - 1.5 for each in game.chains] == pytest.approx([4, 2, 0])
