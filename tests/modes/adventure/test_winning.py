"""The goal, the stars, and a limit on shots."""

import pytest

from frog import Aim, Fire
from frog.rolling.features.coins import Coins
from frog.rolling.features.powerups.marks import Marks
from tests.scenario import (
    HAIRPIN,
    adventure,
    fire_at,
    of_kind,
    play_at,
    points,
    run,
    run_until,
)


@pytest.mark.parametrize("by", ["match", "bomb", "coin"])
def test_the_goal_stops_the_emitter_and_rolls_the_chain_back_however_it_is_reached(by):
    goal = {"match": 30, "bomb": 40, "coin": 500}[by]
    fields = {"speed": 0.01, "goal": goal, "shots": "R", "coins": [[900, 600]], "points": HAIRPIN}
    game = adventure("YGYGYGYBRRGYGYGYGYGY", **fields)
    if by == "coin":
        run_until(game, lambda: game.feature(Coins).spot)
        game.step([Aim(900, 600), Fire()])
    else:
        if by == "bomb":
            game.feature(Marks).mark(list(game.chains[0])[8], "bomb")
        fire_at(game, 8)
    assert of_kind(run_until(game, lambda: not game.emitting), "goal_reached")
    count, tail = len(game.balls), game.chains[0].segments[0].tail
    start = tail.distance
    run(game, 180)
    assert tail.distance == pytest.approx(start - 9, abs=0.6)
    run(game, 1200)
    assert len(game.balls) <= count


def test_clearing_the_board_wins_with_bonuses_and_stars():
    game = adventure("____RR", shots="R", par=30)
    events = play_at(game, 1)
    assert (game.outcome, points(events), game.result.stars) == ("won", [30, 180, 300], 3)
    assert (game.score, run(game, 100)) == (510, [])


def test_a_slow_win_near_the_hole_has_one_star():
    game = adventure("_" * 12 + "RR", shots="R", par=1)
    run(game, 120)
    play_at(game, 1)
    assert (game.result.stars, game.result.time_bonus) == (1, 0)


@pytest.mark.parametrize(("shot", "outcome"), [("R", "won"), ("B", "lost")])
def test_the_last_of_limited_shots_is_played_out(shot, outcome):
    game = adventure("____YYRRY", shots=shot, shot_limit=1)
    assert game.upcoming == ()
    play_at(game, 2)
    assert (game.outcome, game.loaded) == (outcome, None)
