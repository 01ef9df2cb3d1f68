import pytest

from frog import Fire
from frog.engine.loop import Loop


class Counter:
    def __init__(self):
        self.steps = []

    def step(self, commands):
        self.steps.append(commands)
        return []


@pytest.mark.parametrize("rate", [30, 59.94, 144, 240])
def test_a_game_runs_as_fast_at_any_frame_rate(rate):
    game = Counter()
    loop = Loop(game)
    for _ in range(round(rate * 50)):
        loop.advance(1 / rate)
        assert 0 <= loop.blend < 1
    assert len(game.steps) == pytest.approx(6000, abs=1)


def test_after_a_long_stall_the_game_goes_on_where_it_was():
    game = Counter()
    Loop(game).advance(3600)
    assert len(game.steps) <= 12


def test_a_command_waits_for_the_next_step_and_is_given_once():
    game = Counter()
    loop = Loop(game)
    loop.send(Fire())
    loop.advance(0.001)
    loop.advance(0.02)
    assert game.steps == [[Fire()], []]
