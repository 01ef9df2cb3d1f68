"""Random shots on random tracks."""

import copy
import math
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from frog import Aim, Fire, new_game
from tests.invariants import ChainWatcher
from tests.mixes import busy_commands
from tests.scenario import adventure, level, run_until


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


@settings(max_examples=25, phases=[Phase.generate])  # Shrinking a whole game takes minutes.
@given(levels, seeds)
def test_the_chains_stay_sound_and_come_to_rest(level, seed):
    watcher, random = ChainWatcher(new_game(level, seed)), Random(seed)
    for _ in range(1200):
        watcher.step(busy_commands(watcher.game, random))
    run_until(watcher.game, lambda: all(chain.is_settled for chain in watcher.game.chains), most=900)


@settings(max_examples=12)
@given(levels, seeds)
def test_a_seed_and_its_commands_repeat_exactly_in_a_copy_too(level, seed):
    def history(game):
        random = Random(seed)
        return [game.step(busy_commands(game, random)) for _ in range(900)], game.balls

    first = new_game(level, seed)
    twin = copy.deepcopy(first)
    assert history(first) == history(new_game(level, seed)) == history(twin)


@settings(max_examples=15)
@given(st.floats(-math.pi, math.pi), seeds)
def test_firing_without_pause_cannot_put_off_a_loss(angle, seed):
    fields = {"opening": "RYBG" * 5, "speed": 2, "shots": "PWOC" * 100, "seed": seed}
    idle, busy = adventure(**fields), adventure(**fields)
    run_until(idle, lambda: idle.doomed)
    aim = Aim(400 + math.cos(angle), 600 + math.sin(angle))
    while not busy.doomed and not busy.score:
        busy.step([aim, Fire()])
        assert busy.steps < idle.steps + 180
