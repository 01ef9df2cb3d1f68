"""Prints what seeds give, a line each, so that two systems can be compared."""

import hashlib
import json
import math
from datetime import date, timedelta

from frog import STEPS_PER_SECOND, load_level, new_game
from frog.content.packs.listing import level_files
from frog.core.bots import BOT_SKILLS
from frog.modes import new_bot
from frog.modes.saved import can_be_saved, save_game
from frog.system.paths import LEVELS
from frog.tools.daily import board_of

_DAYS = [date(2027, 1, 4) + timedelta(27 * number) for number in range(14)]  # Each weekday twice.
_SECONDS = 60


def _digest(value):
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _deal(path, seed):
    """The whole state after ten seconds with no input, rounded: systems' sines differ in the last bit."""
    if not can_be_saved(game := new_game(load_level(path), seed)):
        return None
    for _ in range(10 * STEPS_PER_SECOND):
        game.step([])
    state = json.dumps(save_game(game)["state"])
    return _digest(json.loads(state, parse_float=lambda text: round(float(text), 4) + 0.0))


def _game(path, seed):
    level = load_level(path)
    game, story = new_game(level, seed), []
    bots = [new_bot(game, BOT_SKILLS["expert"], seed, player) for player in range(level.players)]
    for step in range(_SECONDS * STEPS_PER_SECOND):
        if game.outcome:
            break
        events = game.step([command for bot in bots for command in bot()])
        story += [(step, event.kind, game.score) for event in events]
    return f"{len(story)} events, score {game.score}, {_digest(story)}"


if __name__ == "__main__":
    for day in _DAYS:
        print(f"daily {day}: {_digest(board_of(day).text)}")
    for folder in sorted(path for path in LEVELS.iterdir() if path.is_dir()):
        for seed, path in enumerate(sorted(level_files(folder), key=lambda path: path.as_posix())[::7]):
            if deal := _deal(path, seed):
                print(f"deals {folder.name}/{path.stem}: {deal}")
            print(f"games {folder.name}/{path.stem}: {_game(path, seed)}")
    for number in range(1000):
        print(f"angles {number}: {math.sin(number), math.cos(number), math.atan2(number, 77)}")
