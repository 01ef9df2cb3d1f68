"""What keeping a game in mid-level costs the thread that draws the frames."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.boards import crowded
from frog.core.game import Aim, Fire
from frog.modes import start_game
from frog.modes.saved import save_game
from frog.saves.changes import LevelKey
from frog.saves.progress import Run
from frog.saves.storage import Storage
from frog.screens.play.kept import KeptGame, KeptGames, Origin

_SAVES = 40


def report() -> None:
    for balls, size in ((100, 40), (2500, 12)):
        game, costs = start_game(crowded(balls, size), 1), []
        with tempfile.TemporaryDirectory() as home:
            games = KeptGames(storage := Storage(Path(home)), print)
            for shot in range(_SAVES):
                for step in range(10):
                    game.step([] if step or shot % 8 else [Aim(30 * shot, 0), Fire()])
                start = time.thread_time()
                games.keep(KeptGame(Origin("a"), "", LevelKey("a", "", False), Run(), save_game(game), {}))
                costs.append(1000 * (time.thread_time() - start))
                storage.wait()
            storage.close()
        print(
            f"Keeping a game, {balls:,} balls: {statistics.median(costs):.1f} ms of the main thread's CPU, "
            f"and {max(costs):.1f} at worst; {len(json.dumps(save_game(game))) / 1000:.0f} KB"
        )
