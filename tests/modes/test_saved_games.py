"""A game that is saved at any step goes on exactly as it would have, and damaged data does no harm."""

import json
import math
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from frog import Aim, Fire, new_game
from frog.core.game import Hold
from frog.core.state import StateError
from frog.modes.adventure.features.boss.attacks import ATTACKS
from frog.modes.adventure.features.boss.file import BOSSES
from frog.modes.saved import NewerGameError, SavedGame, can_be_saved, save_game
from frog.rolling.features.coins import Coins
from tests.mixes import busy_commands, mixed_level
from tests.saving import differences, restored
from tests.scenario import POWER_UPS, classic, level, run

_NONSENSE = [None, True, -1, 0, 1, 2, 7, 10**5, 10**9, 10**400, -0.5, 1e-300, 999.5, math.nan, math.inf]
_NONSENSE += [
    "",
    "stone",
    "wild",
    "tongue",
    "ball",
    "closing",
    "\ud800\0",
    [],
    [[]],
    [0, 0],
    {},
    {"id": "mud"},
]


def mix(seed, skill="normal", variant=0):
    mixed = mixed_level(Random(seed), one_hole=seed % 4 == 0)
    variants = ["", *mixed.variants]
    return new_game(mixed, seed, skill, variants[variant % len(variants)])


def boss_fight(kind):
    boss = {"kind": kind, "hearts": 3, "path": [[200, 130], [1080, 130]], "attacks": list(ATTACKS)}
    track = {"points": [[0, 330], [1200, 330], [1200, 690], [60, 690], [60, 600]]}
    fields = {"frog": [640, 540], "pads": [[300, 540]], "tongue": True, "powerups": POWER_UPS}
    return new_game(level(mode="adventure", boss=boss, tracks=[track], speed=0.8, **fields), 1)


def quick_classic(seed):
    game = classic(seed=seed, tick=1, shots="RRY", ramp={"every": 5, "tick": 0.6, "colors": 6})
    game.step([Hold(0.2)])
    return game


def commands(game, random):
    if game.level.mode == "adventure":
        return busy_commands(game, random)
    if random.random() > 0.04 or not game.balls:
        return []
    ball = random.choice([ball for ball in game.balls if ball.color == game.loaded] or game.balls)
    return [Aim(ball.x + random.uniform(-60, 60), ball.y), Fire()]


def play(game, steps, seed):
    """It stops short of the end, and gives what happened."""
    random, history = Random(seed), []
    while len(history) < steps and can_be_saved(game):
        history.append(game.step(commands(game, random)))
    return history


def assert_goes_on_alike(game, stretches):
    """Each copy is made from the one before, so nothing can be lost a little at a time either."""
    copy = restored(game)
    for seed, steps in enumerate(stretches):
        assert differences(game, copy) == []
        assert play(copy, steps, seed) == play(game, steps, seed)
        if not can_be_saved(game):
            assert run(copy, 300) == run(game, 300)
            return
        copy = restored(copy)


stretches = st.lists(st.integers(1, 250), min_size=4, max_size=6)


@settings(max_examples=5, phases=[Phase.generate])
@given(st.integers(0, 10**6), st.sampled_from(["easy", "normal", "hard"]), st.integers(0, 5), stretches)
def test_any_mix_goes_on_as_it_would_have(seed, skill, variant, stretches):
    assert_goes_on_alike(mix(seed, skill, variant), stretches)


@settings(max_examples=6, phases=[Phase.generate])
@given(st.integers(0, 10**6), stretches)
def test_classic_goes_on_as_it_would_have(seed, stretches):
    assert_goes_on_alike(quick_classic(seed), stretches)


@pytest.mark.parametrize("kind", BOSSES)
def test_each_boss_goes_on_as_it_would_have(kind):
    assert_goes_on_alike(boss_fight(kind), [790, 90, 700, 310, 100])


def test_a_game_can_be_saved_with_anything_under_way():
    game, random = boss_fight("salamander"), Random(1)
    tongue, fight = (next(each for each in game.features if each.id == name) for name in ("tongue", "boss"))
    awaited = {
        "a shot": lambda: game.shots.flying,
        "a lick going out": lambda: tongue.tip and not tongue.tip.spent,
        "a lick coming back": lambda: tongue.catch,
        "a hop": lambda: game.shooter.mount.is_moving,
        "a landing ball": lambda: game.chains[0].landing,
        "a gap closing": lambda: any(segment.pull for segment in game.chains[0].segments),
        "an attack that is shown": lambda: fight.shown,
        "an attack in the air": lambda: fight.thrown,
    }
    while awaited:
        game.step(commands(game, random))
        for name in [name for name, is_so in awaited.items() if is_so()]:
            del awaited[name]
            assert_goes_on_alike(game, [30])
        assert can_be_saved(game), f"it ended before {list(awaited)}"


def test_state_that_is_not_kept_is_noticed(monkeypatch):
    monkeypatch.setattr(Coins, "step", lambda coins, _: setattr(coins, "has_stepped", True) or ())
    run(game := boss_fight("heron"), 1)
    (found,) = differences(game, restored(game))
    assert found.endswith(".has_stepped")


def test_a_missing_name_takes_its_default_an_unknown_one_is_ignored_and_a_timer_is_cut_to_its_tuning():
    play(game := boss_fight("heron"), 500, seed=1)
    data = save_game(game)
    features = data["state"]["features"]
    del features["coins"], features["boss"]["boss"]["peering"], data["state"]["random"]
    features["freeze"], features["slow"]["steps_left"] = {"steps_left": 3}, 10**6
    copy = SavedGame.read(data).start()
    slow = next(feature for feature in copy.features if feature.id == "slow")
    assert (copy.balls, copy.score, slow.steps_left) == (game.balls, game.score, slow.duration)


def test_a_newer_game_and_one_that_is_over_are_refused():
    game = classic()
    with pytest.raises(NewerGameError):
        SavedGame.read(save_game(game) | {"version": 2})
    while not game.outcome:
        game.step([])
    with pytest.raises(ValueError, match="over"):
        save_game(game)


def test_a_broken_floe_that_would_never_freeze_is_refused():
    data = save_game(boss_fight("pike"))
    data["state"]["shared"]["boss_parts"]["hits_left"] = {"0": 0}
    with pytest.raises(StateError, match="holes"):
        SavedGame.read(data)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(min(len(data), 6)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def damage(game, seed, times, steps):
    """Gives how many of the damaged copies were refused. The rest are played on."""
    text, random, refused = json.dumps(save_game(game)), Random(seed), 0
    for _ in range(times):
        data = json.loads(text)
        holder, key = random.choice(list(places(data)))
        holder[key] = random.choice([*_NONSENSE, *[holder[key]] * 3])
        if random.random() < 0.1:
            del holder[key]
        try:
            copy = SavedGame.read(data).start()
        except StateError:
            refused += 1
        else:
            play(copy, steps, seed)
    return refused


@pytest.mark.parametrize("start", [lambda: quick_classic(1), lambda: boss_fight("pike"), lambda: mix(3)])
def test_damage_is_refused_or_harmless(start):
    play(game := start(), 300, seed=2)
    assert 0 < damage(game, seed=1, times=25, steps=60) < 25
