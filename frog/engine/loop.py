"""Turns the time between frames into the fixed steps of a game."""

from frog.core.events import Event
from frog.core.game import STEP, Command, Game, Pilot

LONGEST_FRAME = 0.1  # After a stall the game goes on where it was, and doesn't race to catch up.


class Loop:
    def __init__(self, game: Game, pilot: Pilot | None = None) -> None:
        """A `pilot` plays in the player's place."""
        self._game, self._pilot = game, pilot
        self._commands: list[Command] = []
        self._owed = 0.0

    @property
    def blend(self) -> float:
        """Where this frame falls between the last two steps, from 0 to 1."""
        return self._owed / STEP

    def send(self, command: Command) -> None:
        self._commands.append(command)

    def advance(self, seconds: float) -> list[Event]:
        """A paused game is one that is not advanced."""
        self._owed += min(seconds, LONGEST_FRAME)
        events = []
        while self._owed >= STEP:
            self._owed -= STEP
            commands, self._commands = self._commands, []
            events += self._game.step(self._pilot() if self._pilot else commands)
        return events
