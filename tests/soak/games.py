"""Bots and random input, on every shipped level and on random mixes, with the invariants checked.

Each marble game is also saved now and then, and the restored one is played beside it.
"""

import multiprocessing
import time
from dataclasses import replace
from functools import cache
from random import Random

from frog import STEPS_PER_SECOND, Aim, Fire, Hop, Lick, Swap, load_level, new_game
from frog.content.packs.listing import level_files
from frog.core.bots import BOT_SKILLS
from frog.modes import new_bot
from frog.modes.saved import can_be_saved
from frog.system import paths
from tests.invariants import ChainWatcher, RoundWatcher, ScoreWatcher, SnakeWatcher
from tests.mixes import mixed_level
from tests.saving import differences, restored

LEVELS = level_files(paths.LEVELS)
_PLAYERS = "random", *BOT_SKILLS, "random"
_WATCHERS = {
    "adventure": ChainWatcher,
    "classic": SnakeWatcher,
    "versus": RoundWatcher,
}
_LONGEST_BETWEEN_SAVES = 20 * STEPS_PER_SECOND
_level_at = cache(load_level)


def play(seed, seconds=300, is_saved=True):
    """The seed picks the level and the player too, so it is all that a failure needs to report."""
    random, path = Random(seed), LEVELS[seed // 2 % len(LEVELS)]
    level, player = (
        mixed_level(random, one_hole=seed % 10 == 1) if seed % 2 else _level_at(path),
        random.choice(_PLAYERS),
    )
    if level.mode == "adventure" and level.speed and random.random() < 0.2:
        level = replace(level, variant="endless")
    game = new_game(level, seed)
    commands = (
        random_input(random, level.players) if player == "random" else new_bot(game, BOT_SKILLS[player], seed)
    )
    watcher, steps = _WATCHERS.get(level.mode, ScoreWatcher)(game), 0
    moments = Random(f"saves {seed}")  # Apart, so that a seed's game is the same with saving and without.
    copy, save_at = None, moments.randint(1, seconds * STEPS_PER_SECOND // 2) % _LONGEST_BETWEEN_SAVES
    try:
        while not game.outcome and steps < seconds * STEPS_PER_SECOND:
            if is_saved and steps == save_at and can_be_saved(game):
                copy, save_at = restored(game), steps + moments.randint(1, _LONGEST_BETWEEN_SAVES)
                assert differences(game, copy) == []
            given = commands()
            events = watcher.step(given)
            assert copy is None or copy.step(given) == events, "a restored game went another way"
            steps += 1
    except Exception as error:
        error.add_note(f"play({seed}): {player} on {level.name}, {level.record_kind}, step {steps}")
        raise
    return steps


def random_input(random, players=1):
    haste = random.choice([0.01, 0.05, 0.5])

    def commands():
        if random.random() > haste:
            return []
        aim = Aim(random.uniform(-100, 1380), random.uniform(-100, 820))
        chosen = random.choices(
            [aim, Fire(), Swap(), Lick(), Hop(random.randint(0, 5))], [6, 6, 2, 1, 1], k=random.randint(1, 4)
        )
        return (
            chosen if players == 1 else [replace(each, player=random.randrange(players)) for each in chosen]
        )

    return commands


def soak(minutes):
    deadline, cores, steps = time.monotonic() + 60 * minutes, multiprocessing.cpu_count(), []
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        while time.monotonic() < deadline:
            steps += pool.imap_unordered(play, range(len(steps), len(steps) + len(LEVELS)))
    hours = sum(steps) / STEPS_PER_SECOND / 3600
    return f"{len(steps)} games on {cores} cores, {hours:.1f} hours of play, no failure"
