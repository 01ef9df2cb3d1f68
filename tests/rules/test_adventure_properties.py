"""Random shots on random tracks."""

import copy
import math
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from frog import Aim, Fire, Swap, new_game
from frog.rules.balls import Color, Power
from frog.rules.geometry import nearest_clear
from frog.rules.shooter import Shot
from tests.invariants import ChainWatcher
from tests.scenario import HAIRPIN, adventure, level, of_kind, run_until, settle


@st.composite
def tracks(draw):
    """A wobbly arc round the frog, which may cross the others."""
    start, way = draw(st.floats(0, 6.3)), draw(st.sampled_from([-1, 1]))
    radii = draw(st.lists(st.floats(0.55, 1), min_size=5, max_size=10))
    angles = [start + way * 0.7 * index for index in range(len(radii))]
    points = [
        [640 + 600 * r * math.cos(a), 360 + 330 * r * math.sin(a)] for r, a in zip(radii, angles, strict=True)
    ]
    opening = draw(st.none() | st.text("RRYYB_", min_size=1, max_size=9))
    tunnels = draw(st.sampled_from([[], [[0.2, 0.3]]]))
    return {"points": points, "opening": opening, "tunnels": tunnels, "smooth": draw(st.booleans())}


levels = st.builds(
    level,
    mode=st.just("adventure"),
    frog=st.just([640, 360]),
    tracks=st.lists(tracks(), min_size=1, max_size=3),
    ball_size=st.sampled_from([30, 44, 56]),
    colors=st.integers(1, 5),
    speed=st.sampled_from([0, 1.5, 4]),
    goal=st.sampled_from([600, 5000]),
    coins=st.just([[640, 20]]),
)
seeds = st.integers(0, 10_000)


def random_commands(game, random):
    """Mostly at balls and as fast as the frog allows, with power-ups far more often than in real play."""
    balls = [ball for chain in game.chains for ball in chain]
    if not balls or random.random() > 0.08:
        return []
    if random.random() < 0.05:
        game.powers.mark(random.choice(balls), random.choice(list(Power)))
    target = random.choice(balls).seen(game.level.course)
    aim = Aim(target.x + random.uniform(-20, 20), target.y + random.uniform(-20, 20))
    return random.choice([[aim, Fire()], [aim, Swap(), Fire()], [Fire()]])


@settings(phases=[Phase.generate])  # Shrinking a whole game takes minutes.
@given(levels, seeds)
def test_the_chains_stay_sound_and_come_to_rest(level, seed):
    watcher, random = ChainWatcher(new_game(level, seed)), Random(seed)
    for _ in range(1200):
        watcher.step(random_commands(watcher.game, random))
    run_until(watcher.game, lambda: all(chain.is_settled for chain in watcher.game.chains), most=900)


@settings(max_examples=12)
@given(levels, seeds)
def test_a_seed_and_its_commands_repeat_exactly_in_a_copy_too(level, seed):
    def history(game):
        random = Random(seed)
        return [game.step(random_commands(game, random)) for _ in range(900)], game.balls

    first = new_game(level, seed)
    twin = copy.deepcopy(first)
    assert history(first) == history(new_game(level, seed)) == history(twin)


@settings(max_examples=15)
@given(st.floats(-math.pi, math.pi), seeds)
def test_firing_without_pause_cannot_put_off_a_loss(angle, seed):
    fields = {"opening": "RYBG" * 5, "speed": 2, "shots": "PWOC" * 100, "seed": seed}
    idle, busy = adventure(**fields), adventure(**fields)
    run_until(idle, lambda: idle.swallowing)
    aim = Aim(400 + math.cos(angle), 600 + math.sin(angle))
    while not busy.swallowing and not busy.score:
        busy.step([aim, Fire()])
        assert busy.steps < idle.steps + 180


def test_shots_piled_on_one_another_do_not_overlap():
    watcher = ChainWatcher(adventure("______RYBGRYBG", shots="PWOC" * 3, frog=[420, 290]))
    watcher.game.powers.active[Power.ACCURACY] = 1000
    for step in range(140):
        watcher.step([Aim(420 + step % 7, 0), Fire()])
    settle(watcher.game)
    assert len(watcher.game.balls) == 15


@pytest.mark.parametrize("slant", [-60, -45, 0, 45, 60])
def test_a_shot_that_a_fast_chain_rolls_into_lands_clear_of_it(slant):
    landed = 0
    for lead in range(45):
        watcher = ChainWatcher(game := adventure(speed=1.5, goal=2000, colors=4, points=HAIRPIN))
        for _ in range(40):
            watcher.step()
        x, y = game.chains[0].track.point(game.chains[0].front + lead / 7)
        angle = math.radians(slant - 90)
        origin = x - 80 * math.cos(angle), y - 80 * math.sin(angle)
        game.shots.launch(Shot(origin, angle, 968, color=Color.CYAN))
        watcher.in_flight += 1
        landed += sum(len(of_kind(watcher.step(), "landed")) for _ in range(30))
    assert 0 < landed < 45  # From squarely on the chain to past its head, so that some only just meet it.


places = st.tuples(st.floats(-60, 60), st.floats(-60, 60))


@given(places, st.lists(places, max_size=6), places)
def test_a_shoved_shot_is_clear_of_every_ball_and_moves_no_farther_than_it_must(shot, balls, elsewhere):
    place = nearest_clear(shot, balls, 44)
    assert all(math.dist(place, ball) > 43.999 for ball in balls)
    if all(math.dist(elsewhere, ball) >= 44 for ball in balls):
        assert math.dist(shot, place) <= math.dist(shot, elsewhere) + 0.001
