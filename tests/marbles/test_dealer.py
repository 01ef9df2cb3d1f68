"""No chain is dealt a long run or a long drought, and `repeat` still means what it says."""

from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from frog import load_level, new_game
from frog.content.packs import catalog
from frog.rolling.rules.emitter import Emitter
from tests.scenario import adventure_fields, level


def streaks(colors):
    """The most of a color in a row, and the most lone balls in a row."""
    runs = [len(list(run)) for _, run in groupby(colors)]
    return max(runs), max((len(list(ones)) for length, ones in groupby(runs) if length == 1), default=0)


def deal(colors, repeat, count=8000):
    return Emitter(level(**adventure_fields(colors=colors, repeat=repeat)), Random(1), ()).deal(count)


@pytest.mark.parametrize("colors", [3, 8])
@pytest.mark.parametrize("repeat", [0.3, 0.4, 0.7])
def test_streaks_are_limited_and_the_share_of_repeats_is_kept(colors, repeat):
    dealt = deal(colors, repeat)
    run, lone = streaks(dealt)
    assert run <= 6
    assert lone <= 8
    assert sum(a == b for a, b in pairwise(dealt)) / len(dealt) == pytest.approx(repeat, abs=0.015)


def test_a_level_can_still_ask_for_no_pairs_or_for_long_runs():
    assert streaks(deal(4, 0, 200)) == (1, 200)
    assert streaks(deal(4, 0.9, 500))[0] > 6


@pytest.mark.parametrize("repeat", [0.3, 0.7])
def test_each_chain_keeps_the_limits_from_its_opening_on(repeat):
    path = next(path for path in catalog.shipped("adventure") if path.stem == "3-6-three-gators")
    level = replace(load_level(path), repeat=repeat)
    for seed in range(50):
        game = new_game(level, seed=seed)
        for _ in range(30):
            for chain in game.chains:
                chain.segments[0].move(1)
                chain.remember()
                if chain.segments[0].tail.distance > 0.5:
                    chain.segments[0].move(0.4 - chain.segments[0].tail.distance)
                    chain.remember()
                game.emitter.feed(chain)
        for chain in game.chains:
            run, lone = streaks(colors := [ball.color for ball in chain])
            assert len(colors) > 25
            assert run <= 6
            assert lone <= 8


def test_classic_deals_no_three_and_no_drought_to_the_snake_or_the_line():
    game = new_game(replace(load_level(catalog.first_level("classic")), repeat=0.3), seed=1)
    line = []
    for _ in range(600):
        game._tick()
        line.append(game.hand.take())
    for colors in (line, [ball.color for ball in game.snake.balls[:600]]):
        run, lone = streaks(colors)
        assert run == 2
        assert lone <= 8
