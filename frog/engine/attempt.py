"""One game as it is played: the commands that go in, and the listeners to the events that come out."""

from collections.abc import Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import Aim, Command, Game, Pilot
from frog.engine.loop import Loop

# A player's commands, each with the number of its step. With the seed, they repeat the game.
CommandLog = list[tuple[int, Command]]


class Listener:
    kept_as: ClassVar[str] = ""  # With a name, what its `kept` lists is saved and restored with the game.

    def handle(self, event: Event) -> None: ...

    def update(self, seconds: float) -> None:
        """Called once a frame, after that frame's events."""

    def stop(self) -> None:
        """Play has stopped, and may never go on."""


class Attempt:
    def __init__(
        self,
        game: Game,
        listeners: Sequence[Listener],
        pilot: Pilot | None = None,
        log: CommandLog | None = None,
        bots: Sequence[Pilot] = (),
    ) -> None:
        """A `pilot` plays in the player's place. `bots` play beside people, and are logged as they are."""
        self.game = game
        self.log = [] if log is None else log
        self._listeners, self._pilot, self._bots = listeners, pilot, bots
        self._loop = Loop()
        self._pending: list[Command] = []
        self._steps = 0

    @property
    def blend(self) -> float:
        return self._loop.blend

    def send(self, command: Command) -> None:
        """It is obeyed at the next step."""
        last = self._pending[-1] if self._pending else None
        if isinstance(command, Aim) and isinstance(last, Aim) and last.player == command.player:
            self._pending.pop()  # A mouse may report a thousand times a second, which would swell the log.
        self._pending.append(command)

    def advance(self, seconds: float) -> None:
        """A paused game is one that is not advanced."""
        events: list[Event] = []
        for _ in range(self._loop.advance(seconds)):
            events += self._step()
        for event in events:
            for listener in self._listeners:
                listener.handle(event)
        for listener in self._listeners:
            listener.update(seconds)

    def stop(self) -> None:
        for listener in self._listeners:
            listener.stop()

    def _step(self) -> list[Event]:
        commands, self._pending = self._pending, []
        for bot in self._bots:
            commands += bot()
        if self._pilot:
            commands = self._pilot()
        elif commands and not self.game.outcome:
            self.log += [(self._steps, command) for command in commands]
        self._steps += 1
        return self.game.step(commands)
