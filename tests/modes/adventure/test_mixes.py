"""Random mixes of every mechanic. A seed gives both the level and the play."""

import copy
from random import Random

import pytest

from frog import STEPS_PER_SECOND, new_game
from tests.invariants import ChainWatcher
from tests.mixes import busy_commands, mixed_level


@pytest.mark.parametrize("seed", [*range(16), 155, 1102, 1862])  # The last three wedge two shots together.
def test_any_mix_stays_sound_and_ends_when_it_is_left_alone(seed):
    random = Random(seed)
    watcher = ChainWatcher(game := new_game(mixed_level(random, one_hole=seed % 4 == 0), seed))
    for _ in range(12 * STEPS_PER_SECOND):
        watcher.step(busy_commands(game, random))
    for _ in range(400 * STEPS_PER_SECOND):
        if game.outcome:
            break
        game.step([])
    assert game.outcome


@pytest.mark.parametrize("seed", range(100, 110))
def test_any_mix_repeats_exactly_and_so_does_a_copy_made_on_the_way(seed):
    def history(game, start):
        random = Random(start)
        return [game.step(busy_commands(game, random)) for _ in range(600)], game.balls

    level = mixed_level(Random(seed))
    first, second = new_game(level, seed), new_game(level, seed)
    assert history(first, 1) == history(second, 1)
    assert history(copy.deepcopy(first), 2) == history(first, 2) == history(second, 2)
