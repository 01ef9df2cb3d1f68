"""Bots find a board's target and ace for Challenge."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from frog.tools.playtest import playtest

GAMES = 7  # For each of the two bots.
_LEAST_LEAD = 1.2  # Of the ace over the target, on a board where the expert does little better.


class Goals(NamedTuple):
    target: int
    ace: int
    lasted: float  # The share of the casual bot's games that ran their whole time.


def find_goals(path: Path, on_game: Callable[[], None]) -> Goals:
    """The casual bot's median score, and the expert's."""
    casual, expert = playtest([path], ("casual", "expert"), GAMES, 1, on_game, variant="challenge")
    target = _rounded(casual.median_score)
    ace = max(_rounded(expert.median_score), _rounded(target * _LEAST_LEAD), target + 100)
    return Goals(target, ace, casual.win_rate or 0)


def _rounded(score: float) -> int:
    return max(100, int(round(score, -3 if score >= 10_000 else -2)))
