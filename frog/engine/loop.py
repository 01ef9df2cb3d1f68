"""Turns the time between frames into the fixed steps of a game."""

from frog.core.game import STEP

LONGEST_FRAME = 0.1  # After a stall the game goes on where it was, and doesn't race to catch up.


class Loop:
    def __init__(self) -> None:
        self._owed = 0.0

    @property
    def blend(self) -> float:
        """Where this frame falls between the last two steps, from 0 to 1."""
        return self._owed / STEP

    def advance(self, seconds: float) -> int:
        """How many steps are due."""
        self._owed += min(seconds, LONGEST_FRAME)
        due = 0
        while self._owed >= STEP:
            self._owed -= STEP
            due += 1
        return due
