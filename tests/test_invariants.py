"""Each watcher must notice a fault that is planted in a sound game."""

import math

import pytest

from frog import Aim, Fire, new_game
from frog.marbles.rules.balls import Ball, Color
from tests.invariants import watcher_of
from tests.scenario import adventure, classic, level


def nudge(thing, name, by):
    setattr(thing, name, getattr(thing, name) + by)


def rear(game):
    return game.chains[0].segments[0]


def front(game):
    return game.chains[0].segments[-1]


def planted(game, fault, steps=3, commands=()):
    """The fault comes at the end of a step, as it would from the rules."""
    watcher = watcher_of(game)
    watcher.step(commands)
    for _ in range(steps):
        watcher.step()
    events = game.step([])
    fault(game)
    watcher.check(events)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda game: nudge(game, "score", 10), "points came from nowhere"),
        (lambda game: front(game).balls.pop(), "lost or doubled"),
        (
            lambda game: front(game).balls.append(Ball(Color.RED, front(game).head.distance + 1)),
            "from nowhere",
        ),
        (lambda game: front(game).balls.append(front(game).head), "out of order"),
        (lambda game: front(game).balls.reverse(), "out of order"),
        (lambda game: nudge(front(game).balls[1], "distance", math.nan), "is nowhere"),
        (lambda game: nudge(rear(game).head, "distance", 0.001), "has a gap"),
        (lambda game: nudge(front(game).head, "distance", 0.001), "has a gap"),
        (lambda game: nudge(front(game).head, "distance", -0.001), "overlap"),
        (lambda game: front(game).move(0.51), "a jump"),
        (lambda game: front(game).move(-0.51), "a jump"),
        (lambda game: nudge(front(game).head, "lift", 0.01), "hangs in the air"),
        (lambda game: game.shots._flights.clear(), "a shot is lost"),
        (lambda game: nudge(game.shots.flying[0], "flown", -30), "a shot sticks"),
        (lambda game: nudge(game.frog, "x", 1), "frog is astray"),
    ],
)
def test_a_fault_in_a_chain_is_noticed(fault, message):
    with pytest.raises(AssertionError, match=message):
        planted(adventure("RYB___GRY"), fault, commands=[Aim(1200, 700), Fire()])


def test_a_landing_ball_that_jumps_is_noticed():
    watcher = watcher_of(game := adventure("RYBGRYBG", shots="P"))
    watcher.step([Aim(game.balls[4].x, game.balls[4].y), Fire()])
    while not game.chains[0].landing:
        watcher.step()
    (ball,), events = game.chains[0].landing, game.step([])
    ball.landing = 2 * ball.landing[0], 2 * ball.landing[1]
    with pytest.raises(AssertionError, match="a jump"):
        watcher.check(events)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda game: game.snake.balls.pop(), "lost or doubled"),
        (lambda game: game.snake.balls.reverse(), "out of order"),
        (lambda game: nudge(game.snake.balls[-1], "distance", 0.51), "a jump"),
    ],
)
def test_a_fault_in_a_snake_is_noticed(fault, message):
    with pytest.raises(AssertionError, match=message):
        planted(classic("RYBG"), fault)


def test_a_frog_off_the_lawn_is_noticed():
    with pytest.raises(AssertionError, match="off the lawn"):
        planted(new_game(level(mode="dash"), 1), lambda game: nudge(game.frog, "y", 1))
