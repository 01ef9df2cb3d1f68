"""What a few dozen bot games say of the pace and the goal that would meet a target."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from frog.core.geometry import Floats

SLOWEST, FASTEST = 0.3, 9.0  # Paces: balls a second, on all the tracks together.

# Wins fall with the pace along an S-shaped curve. Every curve of this grid is weighed by how well it explains
# the games, which needs far fewer of them than a bisection would.
_HALFWAY = np.geomspace(SLOWEST / 3, FASTEST * 2, 260)[:, None, None]  # The pace that wins half the games.
_STEEPNESS = np.array([2.5, 4, 5.5, 7.5, 10, 14])[None, :, None]
_STEEPNESS_PRIOR = np.array([1, 3, 5, 5, 3, 1])[None, :]
_USUAL_HALFWAY = {"novice": 1.2, "casual": 2.6}
_SPREAD = 0.6  # Of its logarithm, from level to level.
_FLUKE = 0.005
_PACES = np.geomspace(SLOWEST, FASTEST, 700)

_POINTS_A_SECOND = 42  # A first guess.
_SAME_GOAL, _SAME_PACE = 0.4, 0.2  # In logarithms.
_ENOUGH = 5  # Times, to take a median of.


class Trial(NamedTuple):
    bot: str
    pace: float
    goal: int
    won: bool
    seconds: float


def pace_for(win_rate: float, bot: str, goal: int, trials: Sequence[Trial]) -> float:
    belief = -0.5 * (np.log(_HALFWAY[..., 0] / _USUAL_HALFWAY[bot]) / _SPREAD) ** 2 + np.log(_STEEPNESS_PRIOR)
    for trial in trials:
        if trial.bot == bot:
            chance = _chance_to_win(np.array([trial.pace]))[..., 0]
            # A game that was played for another goal says less.
            weight = 1 / (1 + (math.log(trial.goal / goal) / _SAME_GOAL) ** 2)
            belief = belief + weight * np.log(chance if trial.won else 1 - chance)
    weights = np.exp(belief - belief.max())[..., None]
    expected = (weights * _chance_to_win(_PACES)).sum(axis=(0, 1)) / weights.sum()
    return float(_PACES[np.abs(expected - win_rate).argmin()])


def goal_for(seconds: float, pace: float, trials: Sequence[Trial]) -> int:
    """The one that the casual bot would win in so many seconds."""
    rates = [trial.goal / trial.seconds for trial in _wins_near(pace, trials)] or [_POINTS_A_SECOND]
    return max(1, round(median(rates) * seconds / 100)) * 100


def seconds_to_win(pace: float, goal: int, trials: Sequence[Trial]) -> float | None:
    """The casual bot's median, or None if it has never won."""
    times = [trial.seconds * goal / trial.goal for trial in _wins_near(pace, trials)]
    return median(times) if times else None


def _wins_near(pace: float, trials: Sequence[Trial]) -> list[Trial]:
    wins = [trial for trial in trials if trial.won and trial.bot == "casual"]
    near = [trial for trial in wins if abs(math.log(trial.pace / pace)) < _SAME_PACE]
    return near if len(near) >= _ENOUGH else wins


def _chance_to_win(paces: Floats) -> Floats:
    chance: Floats = _FLUKE + (1 - 2 * _FLUKE) / (1 + (paces / _HALFWAY) ** _STEEPNESS)
    return chance
