"""The shipped boards, and their pace. benchmarks/fairness.py has the bots prove them."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from frog import STEPS_PER_SECOND, load_level, new_game
from frog.content.packs import catalog
from frog.core.level import MOST_HANDICAP
from frog.modes.versus.rules.game import GEAR_STEPS
from tests.scenario import run

BOARDS = catalog.shipped("versus")
MIRRORS = [
    lambda x, y, *rest: [1280 - x, y, *rest],
    lambda x, y, *rest: [x, 784 - y, *rest],  # About the middle of what the HUD leaves.
    lambda x, y, *rest: [1280 - x, 784 - y, *rest],
]


def test_there_is_a_board_for_each_theme():
    themes = [json.loads(path.read_text())["theme"] for path in BOARDS]
    assert themes == ["pond", "temple", "swamp", "frost", "cave", "ember"]


@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
def test_each_side_is_the_exact_image_of_the_other(path):
    board = json.loads(path.read_text())
    first, second = board["tracks"]
    mirror = next(each for each in MIRRORS if each(*first["points"][0]) == second["points"][0])

    def mirrored(places):
        return [mirror(*place) for place in places]

    assert first | {"points": mirrored(first["points"])} == second
    assert mirrored(board["frogs"]) == board["frogs"][::-1]
    for name in ("pads", "coins", "bumpers"):
        assert sorted(mirrored(board.get(name, []))) == sorted(board.get(name, []))
    walls = board.get("walls", [])
    assert all(mirrored(wall) in walls or mirrored(wall)[::-1] in walls for wall in walls)


def test_every_notch_of_handicap_slows_the_chain_further():
    board = load_level(BOARDS[0])
    speeds = [replace(board, handicaps=(notches, 0)).speed_of(0) for notches in range(MOST_HANDICAP + 1)]
    assert speeds == sorted(set(speeds), reverse=True)
    assert speeds[-1] > 0


def test_a_chain_that_is_shot_back_early_in_the_round_returns_briskly():
    game = new_game(load_level(BOARDS[0]), seed=1)
    run(game, 2 * STEPS_PER_SECOND)
    cut = game.players[0].chain
    cut.remove(list(cut)[3:], cut.segments[0].combo)
    before = [side.room_left for side in game.players]
    run(game, STEPS_PER_SECOND)
    short, long = (was - side.room_left for was, side in zip(before, game.players, strict=True))
    assert short > 2.5
    assert long == pytest.approx(game.level.speed, rel=0.05)


def test_late_in_the_round_it_is_not_flung_back_in():
    game = new_game(replace(load_level(BOARDS[0]), handicaps=(MOST_HANDICAP,) * 2), seed=1)
    run(game, 2 * STEPS_PER_SECOND)
    game.steps, chain = 11 * GEAR_STEPS, game.players[0].chain
    chain.remove(list(chain)[1:], chain.segments[0].combo)
    fronts = []
    for _ in range(STEPS_PER_SECOND):
        game.step()
        fronts.append(chain.front)
    assert 20 < max(after - before for before, after in pairwise(fronts)) * STEPS_PER_SECOND <= 30
