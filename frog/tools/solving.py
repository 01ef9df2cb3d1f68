"""Solves a puzzle of any mode that has them, against the clock."""

import time

from frog.core.formatting import counted
from frog.core.level import Level
from frog.modes import mode_of
from frog.modes.solver import Answer


def solve(level: Level, seconds: float = 30) -> Answer | None:
    """None for a level that is not a puzzle. To work a little at a time, use the mode's `solver` itself."""
    deadline, answer = time.monotonic() + seconds, None
    for answer in mode_of(level).solver(level):  # noqa: B007
        if time.monotonic() > deadline:
            break
    return answer


def verdict(answer: Answer | None) -> str:
    """In a line."""
    if answer is None:
        return 'not a puzzle; only an Adventure level with "goal": 0, and no waves or boss, can be solved'
    if answer.solvable is False:
        return "there is no way to clear it"
    if answer.shots is None:
        return f"gave up: found no way, but {answer.doubt}" if answer.doubt else "gave up: out of time"
    words = f"cleared in {counted(answer.shots, 'shot')}"
    words += f", though {answer.doubt}, so that may not be the fewest" if answer.doubt else ", the fewest"
    return words + (f"; the narrowest aim is {answer.room:g} degrees wide" if answer.room else "")
