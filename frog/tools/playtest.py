"""Bots play levels, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean, median

from frog.content.packs.ids import level_id
from frog.core.bots import BOT_SKILLS
from frog.core.events import Outcome
from frog.core.game import STEP, steps
from frog.core.level import Level
from frog.core.skill import Skill
from frog.modes import mode_of, new_bot, start_game
from frog.modes.loading import load_level

LONGEST_GAME = steps(20 * 60)
_MOST_WORKERS = 60  # Windows can wait on no more.
_LOOK_EVERY = 6  # Steps.


@dataclass(frozen=True)
class Played:
    won: bool | None  # None in a mode that can't be won. Of two players, the first's, and None for a draw.
    seconds: float
    score: int
    closest: float | None  # The fewest balls that were ever left between the chain and its end.
    rival: str | None = None


@dataclass(frozen=True)
class Report:
    level: str
    bot: str
    games: int
    win_rate: float | None
    median_seconds: float
    median_score: float
    median_closest: float | None
    rival: str | None = None  # The second player's bot. `win_rate` is then of the games that had a winner.
    draws: int = 0

    @property
    def wins(self) -> int:
        return round((self.win_rate or 0) * (self.games - self.draws))

    @property
    def losses(self) -> int:
        return self.games - self.draws - self.wins


def play(level: Level, bot: str, seed: int, longest: int = LONGEST_GAME, rival: str | None = None) -> Played:
    """A second player, if the level has one, is the `rival` or else the same bot."""
    game = start_game(level, seed)
    bots = [bot, rival or bot][: level.players]
    pilots = [new_bot(game, BOT_SKILLS[name], seed, player) for player, name in enumerate(bots)]
    taken, closest = 0, game.room_left if level.players == 1 else None
    while not game.outcome and taken < longest:
        game.step([command for pilot in pilots for command in pilot()])
        taken += 1
        if closest and taken % _LOOK_EVERY == 0:
            closest = min(closest, game.room_left or 0)
    if level.players > 1:
        won = None if game.winner is None else game.winner == 0
        return Played(won, taken * STEP, game.score, None, bots[1])
    won = game.outcome in (Outcome.WON, Outcome.TIME_UP) if mode_of(level).can_be_won else None
    return Played(won, taken * STEP, game.score, closest)


def playtest(
    paths: Sequence[Path],
    bots: Sequence[str],
    games: int,
    seed: int,
    on_game: Callable[[], None],
    skill: Skill = Skill.NORMAL,
    variant: str = "",
    rival: str | None = None,
) -> list[Report]:
    """Game n has the seed `seed + n`, so the reports don't depend on how the work was shared."""
    tasks = [(path, bot, seed + number) for path in paths for bot in bots for number in range(games)]
    results = []
    with worker_pool(len(tasks)) as pool:
        for played in pool.imap(partial(_play_file, skill, variant, rival), tasks):
            results.append(played)
            on_game()
    return [
        report_of(*tasks[first][:2], results[first : first + games]) for first in range(0, len(tasks), games)
    ]


def worker_pool(tasks: int, spare_cores: int = 0) -> Pool:
    """A process for each core, or for each task if they are fewer. Leaving its `with` ends them."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(max(1, cores - spare_cores), tasks, _MOST_WORKERS)
    # Started afresh, as on Windows and macOS: a fork would copy the locks of the progress bar's thread.
    context = multiprocessing.get_context("spawn")
    # Ctrl+C is left to the parent, from before a worker has imported the game.
    return context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))


_level_at = lru_cache(maxsize=2)(load_level)


def _play_file(skill: Skill, variant: str, rival: str | None, task: tuple[Path, str, int]) -> Played:
    path, bot, seed = task
    try:
        return play(_level_at(path).played_as(skill, variant), bot, seed, rival=rival)
    except Exception as error:
        error.add_note(f"Level: {path.resolve()}\nSeed: {seed}\nBot: {bot}\nSkill: {skill}")
        if variant:
            error.add_note(f"Variant: {variant}")
        if rival:
            error.add_note(f"Rival: {rival}")
        raise


def report_of(path: Path, bot: str, games: Sequence[Played]) -> Report:
    wins = [game.won for game in games if game.won is not None]
    closest = [game.closest for game in games if game.closest is not None]
    return Report(
        level_id(path),
        bot,
        len(games),
        fmean(wins) if wins else None,
        round(median(game.seconds for game in games), 1),
        median(game.score for game in games),
        median(closest) if closest else None,
        games[0].rival,
        len(games) - len(wins) if games[0].rival else 0,
    )
