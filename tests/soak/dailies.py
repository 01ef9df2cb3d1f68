"""A year of daily boards: each is clean under `check`, and the expert bot wins it."""

from collections import Counter
from datetime import date, timedelta

from frog.modes.loading import inspect
from frog.tools.daily import board_of
from frog.tools.playtest import play

_MOST_TRIES = 3  # The balls are dealt afresh for each attempt, and a deal can be unlucky.


def tries_to_win(day):
    inspection = inspect(board_of(day), thorough=True)
    assert not inspection.problems, day
    wins = (seed for seed in range(1, _MOST_TRIES + 1) if play(inspection.level, "expert", seed).won)
    tries = next(wins, None)
    assert tries, day
    return tries


def soak(year=2027):
    first = date(year, 1, 1)
    days = [first + timedelta(number) for number in range((date(year + 1, 1, 1) - first).days)]
    tries = Counter(map(tries_to_win, days))
    return f"{len(days)} clean, " + ", ".join(f"{tries[each]} won at try {each}" for each in sorted(tries))
