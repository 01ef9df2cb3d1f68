import sys

import pytest

from tests.soak import games, kills, monkey


@pytest.mark.parametrize("index", range(len(games.LEVELS)), ids=[path.stem for path in games.LEVELS])
def test_the_invariants_hold_on_each_shipped_level(index):
    assert games.play(2 * index, seconds=4, is_saved=index % 5 == 0) > 0


@pytest.mark.parametrize("seed", range(1, 12, 2))
def test_they_hold_on_random_mixes(seed):
    assert games.play(seed, seconds=6) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_200_kills_damage_nothing_and_lose_nothing_that_was_announced(tmp_path):
    saved, _ = kills.kill(tmp_path, times=200, longest_life=0.04)
    assert saved > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_kill_leaves_a_game_that_can_be_continued(tmp_path):
    assert kills.kill_games(tmp_path, times=5, longest_life=0.04) > 0


def test_random_input_breaks_nothing_and_leaks_nothing(tmp_path):
    assert "actions" in monkey.soak(tmp_path, minutes=0.1, memory_slack=50)
