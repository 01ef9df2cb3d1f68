"""How long generating and tuning take, and how near they come to the difficulty that was asked for."""

import json
import time
from statistics import fmean, median

from frog.content.levelfile.document import Document, read_document
from frog.core.level import Level
from frog.modes.loading import inspect, level_from
from frog.system.paths import LEVELS
from frog.tools.difficulty import DIFFICULTIES, target_for
from frog.tools.generator import MODES_OFFERED, generate
from frog.tools.playtest import Played, play, worker_pool
from frog.tools.tuning.dials import Dials
from frog.tools.tuning.search import tune

_SEEDS = 200
_GAMES = 40
_TUNED = {
    "adventure/1-3-meander": 2,
    "adventure/4-high-tide": 8,
    "adventure/6-tortoise-and-hare": 5,
    "adventure/2-boss-idol": 7,
}


def _generated(mode: str, seed: int, difficulty: int) -> Document:
    return Document(json.dumps(generate(mode, seed, difficulty)), "board.json")


def _results(levels: list[Level], bot: str) -> str:
    with worker_pool(len(levels)) as pool:
        games: list[Played] = pool.starmap(play, [(level, bot, seed) for seed, level in enumerate(levels)])
    seconds = median([game.seconds for game in games if game.won] or [0])
    return f"{bot} wins {fmean(bool(game.won) for game in games):.0%} in {seconds:.0f} s"


def report() -> None:
    for mode in MODES_OFFERED:
        times, problems = [], 0
        for seed in range(_SEEDS):
            start = time.perf_counter()
            document = _generated(mode, seed, DIFFICULTIES[seed % len(DIFFICULTIES)])
            times.append(time.perf_counter() - start)
            problems += len(inspect(document).problems)
        print(
            f"Generating {_SEEDS} {mode} boards: "
            f"{median(times):.2f} s each, {max(times):.2f} s at most, {problems} problems"
        )
    for name, difficulty in _TUNED.items():
        dials, target = Dials(read_document(LEVELS / f"{name}.json")), target_for(difficulty)
        start = time.perf_counter()
        numbers = tune(dials, target, lambda _: None).numbers
        taken, level = time.perf_counter() - start, level_from(Document(dials.text_with(numbers), name))
        print(
            f"Tuning {name} for {target.win_rate:.0%}: {taken:.0f} s; "
            f"{_results([level] * _GAMES, target.bot)}"
        )


def report_difficulties() -> None:
    """One game on each of many generated boards. It takes several minutes."""
    for difficulty in DIFFICULTIES:
        target = target_for(difficulty)
        levels = [level_from(_generated("adventure", seed, difficulty)) for seed in range(_GAMES)]
        results = "; ".join(_results(levels, bot) for bot in (target.bot, "expert"))
        print(f"Generated at difficulty {difficulty}, for {target.win_rate:.0%}: {results}")
