import math
import re
from itertools import combinations

from hypothesis import assume, given
from hypothesis import strategies as st

from frog import Aim, Fire
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.colliders import Colliders
from tests.invariants import SnakeWatcher
from tests.scenario import classic, of_kind, run, shoot_at, snake

seeds = st.integers(0, 10_000)
volleys = st.lists(st.tuples(st.floats(0, 1280), st.floats(0, 400), st.integers(1, 150)), max_size=25)


def play(game, volley):
    """Yields each step's events, and whether the game was running as it began."""
    for x, y, wait in volley:
        for commands in [[Aim(x, y), Fire()]] + [[]] * wait:
            running = game.phase.name == "RUNNING" and not game.outcome
            yield game.step(commands), running


@given(seeds, volleys)
def test_the_tick_falls_on_every_240th_running_step(seed, volley):
    count = 0
    for events, running in play(classic(seed=seed), volley):
        count += running
        assert bool(of_kind(events, "ticked")) == (running and count % 240 == 0)


def test_the_tick_does_not_drift_in_an_hour():
    game = classic("")
    ticks = 0
    for _ in range(120 * 3600):
        ticks += len(of_kind(game.step([]), "ticked"))
        game.snake.balls.clear()
        game.snake.slide(0)
    assert ticks == 1800


@given(seeds, volleys)
def test_no_ball_is_lost_or_doubled(seed, volley):
    watcher = SnakeWatcher(classic(seed=seed, colors=3))
    for x, y, wait in volley:
        for commands in [[Aim(x, y), Fire()]] + [[]] * wait:
            watcher.step(commands)


@given(seeds, volleys)
def test_no_ball_jumps_or_sinks_into_another(seed, volley):
    game = classic(
        seed=seed, points=[[20, 150], [900, 150], [1100, 350], [900, 560], [420, 500]], smooth=True
    )
    before = {}
    for _ in play(game, volley[:8]):
        now = {ball: ball.position(game.track) for ball in game.snake.balls}
        assert all(math.dist(now[ball], before[ball]) < 20 for ball in now.keys() & before.keys())
        assert all(math.dist(a, b) > 52 for a, b in combinations(now.values(), 2))
        before = now


@given(seeds, volleys)
def test_a_seed_and_its_commands_repeat_exactly(seed, volley):
    first, second = classic(seed=seed), classic(seed=seed)
    assert list(play(first, volley)) == list(play(second, volley))
    assert (first.balls, first.upcoming) == (second.balls, second.upcoming)


@given(seeds, st.integers(2, 8), st.floats(0, 1))
def test_the_generator_never_makes_three_in_a_row(seed, colors, repeat):
    game = classic(seed=seed, colors=colors, repeat=repeat, ball_size=31, tick=0.25)
    run(game, 1200)
    line = "".join(color.letter for color in (game.loaded, *game.upcoming))
    assert len(snake(game)) > 40
    assert not re.search(r"(.)\1\1", f"{snake(game)} {line}")


@given(st.floats(0, math.tau), st.sampled_from([1, -1]), st.integers(0, 9), st.sampled_from([1, -1]))
def test_each_side_injects_on_that_side_on_a_curve(start, way, ball, side):
    radii = [300] * 8 + [230, 120]
    turns = [start + way * step / 2 for step in range(len(radii))]
    points = [
        [640 + r * math.cos(turn), 360 + r * math.sin(turn)] for r, turn in zip(radii, turns, strict=True)
    ]
    opening = "GYBGYBGYBG"
    game = classic(opening, shots="R", frog=[640, 360], points=points, smooth=True)
    shoot_at(game, ball, side)
    place = ball + (side > 0)
    assert snake(game) == opening[:place] + "R" + opening[place:]


@given(st.floats(0, math.tau), st.floats(-1.3, 1.3), st.floats(1, 900), st.sampled_from([12, 44, 96]))
def test_no_shot_tunnels_and_none_hits_thin_air(angle, aside, stride, size):
    assume(abs(abs(aside) - 1) > 0.001)
    course = classic(ball_size=size, frog=[420, 500]).level.course
    ball = Ball(Color.RED, 400 / size)
    x, y = ball.position(course.tracks[0])
    cos, sin = math.cos(angle), math.sin(angle)

    def point(along):
        return x + cos * along - sin * aside * size, y + sin * along + cos * aside * size

    colliders = Colliders(course, size)
    sweeps = [
        (point(-200 + n * stride), point(-200 + (n + 1) * stride)) for n in range(int(400 / stride) + 1)
    ]
    hit = next(filter(None, (colliders.first_hit(*sweep, [ball]) for sweep in sweeps)), None)
    assert bool(hit) == (abs(aside) < 1)
    assert hit is None or math.isclose(math.dist(hit.center, (x, y)), size, abs_tol=0.01)
