"""Plays rounds of bot games, each at the best numbers so far, and then tries the result on fresh seeds."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from multiprocessing.pool import Pool

from frog.content.levelfile.document import Document
from frog.core.game import steps
from frog.core.level import Level
from frog.modes.loading import level_from
from frog.tools.difficulty import Target
from frog.tools.playtest import Played, play, worker_pool
from frog.tools.tuning.dials import Dials, Numbers
from frog.tools.tuning.estimates import FASTEST, SLOWEST, Trial, goal_for, pace_for, seconds_to_win

# Work is counted in seconds of play, not by the clock, so that every run gives the same numbers.
EFFORT = 12_500
_COST = {"novice": 0.65, "casual": 1.0}  # Of a second of that bot's play.
_COST_OF_A_BOSS = 1.3
LONGEST_GAME = 6 * 60  # Seconds. One that is cut off is no win.
_FOR_THE_SEARCH = 0.76  # Of the effort.
_MOST_GAMES = 240  # For a level whose games are over in seconds.
_ROUND, _FEWEST_CHECKS, _MOST_CHECKS = 6, 8, 24  # Games.
_HOPELESS = 18  # Games in a row at the slowest or the fastest pace.
_FIRST_SEED = 1001  # Clear of those that `frog playtest` starts with, so that it too is a fresh test.
_SUREST_TRIED = 0.88  # Games that are all won don't tell how near a loss was.
_TOO_FAR, _TOO_FAR_AT_A_LIMIT = 0.33, 0.1  # From the win rate that was wanted.


@dataclass(frozen=True)
class Tuning:
    numbers: Numbers
    games: int  # In the search.
    checks: int  # Games of the target's bot with these numbers, on other seeds.
    wins: int  # Of those.
    seconds: float | None  # The casual bot's median time for a win.
    reached: bool


class _Games:
    def __init__(self, dials: Dials, pool: Pool, on_game: Callable[[float], None]) -> None:
        self.trials: list[Trial] = []
        self.spent = 0.0
        self._dials, self._pool, self._on_game = dials, pool, on_game
        self._seeds: Iterator[int] = count(_FIRST_SEED)

    def play(self, bots: Sequence[str], pace: float, goal: int) -> list[Trial]:
        text = self._dials.text_with(self._dials.numbers(pace, goal))
        tasks = [(text, self._dials.document.file, bot, next(self._seeds)) for bot in bots]
        for bot, played in zip(bots, self._pool.imap(_play_text, tasks), strict=True):
            self.trials.append(Trial(bot, pace, goal, bool(played.won), played.seconds))
            cost = played.seconds * _COST[bot] * (_COST_OF_A_BOSS if self._dials.has_boss else 1)
            self.spent += cost
            self._on_game(cost)
        return self.trials[-len(bots) :]


def tune(
    dials: Dials, target: Target, on_progress: Callable[[float], None], effort: float = EFFORT
) -> Tuning:
    """`on_progress` is told what share of the work each game was."""
    # The casual bot sets the clock, so it plays even when the wins are another's.
    bots = [target.bot] * (_ROUND - 2) + ["casual"] * 2
    with worker_pool(_MOST_CHECKS) as pool:
        games = _Games(dials, pool, lambda cost: on_progress(cost / effort))
        trials, pace, goal = games.trials, 1.0, goal_for(target.seconds, 1, [])
        while games.spent < _FOR_THE_SEARCH * effort and len(trials) < _MOST_GAMES:
            pace = pace_for(min(target.win_rate, _SUREST_TRIED), target.bot, goal, trials)
            games.play(bots, pace, goal)
            if len(trials) > _HOPELESS and all(_is_a_limit(trial.pace) for trial in trials[-_HOPELESS:]):
                break
            if not dials.won_by:
                goal = goal_for(target.seconds, pace, trials)
        pace, searched = pace_for(target.win_rate, target.bot, goal, trials), len(trials)
        affordable = round((effort - games.spent) / games.spent * searched)
        checks = games.play([target.bot] * max(_FEWEST_CHECKS, min(affordable, _MOST_CHECKS)), pace, goal)

    wins, seconds = sum(trial.won for trial in checks), seconds_to_win(pace, goal, trials)
    numbers = dials.numbers(pace, goal) | ({("par",): 5 * math.ceil(seconds / 5)} if seconds else {})
    leeway = _TOO_FAR_AT_A_LIMIT if _is_a_limit(pace) else _TOO_FAR
    reached = seconds is not None and abs(wins / len(checks) - target.win_rate) <= leeway
    return Tuning(numbers, searched, len(checks), wins, seconds, reached)


def _is_a_limit(pace: float) -> bool:
    return not SLOWEST < round(pace, 6) < FASTEST


@lru_cache(maxsize=1)
def _level_of(text: str, file: str) -> Level:
    return level_from(Document(text, file))


def _play_text(task: tuple[str, str, str, int]) -> Played:
    text, file, bot, seed = task
    return play(_level_of(text, file), bot, seed, steps(LONGEST_GAME))
