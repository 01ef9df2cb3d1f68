"""What each difficulty means, in bot results. The generator aims at them, and `frog tune` measures them."""

from typing import NamedTuple

DIFFICULTIES = range(1, 11)
USUAL_DIFFICULTY = 4


class Target(NamedTuple):
    bot: str
    win_rate: float  # Of that bot.
    seconds: int  # The casual bot's median time for a win.


def target_for(difficulty: int) -> Target:
    """The casual bot wins nearly every game on a gentle level, so the novice tells those apart."""
    seconds = 80 + 5 * difficulty
    if difficulty < 3:
        return Target("novice", (0.8, 0.5)[difficulty - 1], seconds)
    return Target("casual", (95 - 7 * (difficulty - 3)) / 100, seconds)
