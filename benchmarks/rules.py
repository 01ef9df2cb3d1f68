"""How much faster than real time the rules run."""

import statistics
import time
from random import Random

from benchmarks.boards import crowded
from frog import STEPS_PER_SECOND, Aim, Fire, new_game

_SECONDS = 10


def with_100_balls(seed: int) -> tuple[float, float]:
    """Times real time, and the mean number of balls, with two shots a second."""
    game, random = new_game(crowded(100), seed), Random(seed)
    spent, counts = 0.0, []
    for _ in range(2 * _SECONDS):
        target = random.choice(game.balls)
        counts.append(len(game.balls))
        start = time.perf_counter()
        game.step([Aim(target.x, target.y), Fire()])
        for _ in range(STEPS_PER_SECOND // 2 - 1):
            game.step([])
        spent += time.perf_counter() - start
    return _SECONDS / spent, statistics.fmean(counts)


def report() -> None:
    speeds, counts = zip(*map(with_100_balls, range(9)), strict=True)
    print(f"Rules, {statistics.fmean(counts):.0f} balls: {statistics.median(speeds):.0f} x real time")
