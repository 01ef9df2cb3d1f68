"""Solves a puzzle of any mode that has them, against the clock."""

import time

from frog.core.formatting import localized
from frog.core.level import Level
from frog.core.messages import tr, tr_n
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
        return tr("there is no way to clear it")
    if answer.shots is None:
        return (
            tr("gave up: found no way, but {doubt}", doubt=answer.doubt)
            if answer.doubt
            else tr("gave up: out of time")
        )
    if answer.doubt:
        words = tr_n(
            "cleared in {count} shot, though {doubt}, so that may not be the fewest",
            "cleared in {count} shots, though {doubt}, so that may not be the fewest",
            answer.shots,
            doubt=answer.doubt,
        )
    else:
        words = tr_n(
            "cleared in {count} shot, the fewest", "cleared in {count} shots, the fewest", answer.shots
        )
    if not answer.room:
        return words
    return tr(
        "{verdict}; the narrowest aim is {angle} degrees wide",
        verdict=words,
        angle=localized(f"{answer.room:g}"),
    )
