from random import Random

import pytest

from tests.soak import deals, games, kills, monkey
from tests.soak.fuzz.mutation import Mutator
from tests.soak.fuzz.seeds import saved_games
from tests.soak.fuzz.targets import TARGETS


@pytest.mark.parametrize("index", range(len(deals.LEVELS)), ids=[path.stem for path in deals.LEVELS])
def test_the_invariants_hold_on_each_shipped_level(index):
    covered = games.play(deals.seed_of_shipped(index), seconds=3, is_saved=index % 5 == 0)
    assert covered["totals"]["steps"] > 0


@pytest.mark.parametrize("seed", [1, 2, 3, 6, 7, 8, 11, 13])
def test_they_hold_on_generated_boards_and_random_mixes(seed):
    assert games.play(seed, seconds=5, is_saved=True)["totals"]["steps"] > 0


def test_kills_damage_nothing_and_lose_nothing_that_was_announced(tmp_path):
    times, longest_life = (200, 0.02) if kills.CAN_FORK else (10, 0.3)
    assert kills.kill_saves(tmp_path, times, longest_life)["saved"] > 0


def test_a_kill_leaves_a_game_that_can_be_continued(tmp_path):
    assert kills.kill_games(tmp_path, times=5, longest_life=0.04)["steps"] > 0


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_input_works_or_is_cleanly_refused(name, tmp_path):
    target, random = TARGETS[name], Random(1)
    seeds = saved_games(count=4) if name == "saves" else target.seeds()
    mutate = Mutator(seeds, target.words)
    assert {target.accepts(mutate(random.choice(seeds), random), tmp_path) for _ in range(20)} == {
        True,
        False,
    }


def test_random_input_breaks_nothing_and_leaks_nothing(tmp_path):
    assert "actions" in monkey.soak(tmp_path, minutes=0.1, memory_slack=50)
