import pytest

from frog import Aim, Fire, new_game
from frog.engine.attempt import Attempt, Listener
from tests.scenario import adventure


class Counter:
    outcome = None

    def __init__(self):
        self.steps = []

    def step(self, commands):
        self.steps.append(commands)
        return []


@pytest.mark.parametrize("rate", [30, 59.94, 144, 240])
def test_a_game_runs_as_fast_at_any_frame_rate(rate):
    game = Counter()
    attempt = Attempt(game, [])
    for _ in range(round(rate * 50)):
        attempt.advance(1 / rate)
        assert 0 <= attempt.blend < 1
    assert len(game.steps) == pytest.approx(6000, abs=1)


def test_after_a_long_stall_the_game_goes_on_where_it_was():
    game = Counter()
    Attempt(game, []).advance(3600)
    assert len(game.steps) <= 12


def test_a_command_waits_for_the_next_step_and_is_given_once():
    game = Counter()
    attempt = Attempt(game, [])
    attempt.send(Fire())
    attempt.advance(0.001)
    attempt.advance(0.02)
    assert game.steps == [[Fire()], []]


def test_the_log_and_the_seed_repeat_the_game_that_the_listeners_heard():
    class Ear(Listener):
        def handle(self, event):
            heard.append(event)

    heard, game = [], adventure(goal=2000, speed=2, seed=4)
    attempt = Attempt(game, [Ear()])
    for frame in range(600):
        for command in [Aim(0, 0), Aim(frame * 37 % 700, 150), *[Fire()] * (frame % 20 == 0)]:
            attempt.send(command)
        attempt.advance(1 / 47)
    again = new_game(game.level, seed=4)
    steps = ([command for at, command in attempt.log if at == step] for step in range(game.steps))
    assert [event for commands in steps for event in again.step(commands)] == heard
    assert (again.balls, len(attempt.log)) == (game.balls, 630)
