"""Turns a player's actions into a game's commands."""

from collections.abc import Hashable

from frog.core.game import Command, Fire, Swap
from frog.core.geometry import Point
from frog.engine.input.bindings import Action, Bindings, Rows
from frog.engine.input.defaults import PLAYING

_COMMANDS: dict[Hashable, Command] = {Action.FIRE: Fire(), Action.SWAP: Swap()}


class Controls:
    """Enough for a mode without aiming, where each press is one command."""

    has_reticle = False

    def __init__(self, *extra: Rows) -> None:
        self.bindings = Bindings(PLAYING, *extra)
        self.reticle: Point | None = None
        self._commands: list[Command] = []

    def point(self, x: float, y: float) -> None:
        """The mouse has moved."""

    def steer(self, angle: float) -> None:
        """A stick points this way."""

    def action_down(self, action: Hashable) -> None:
        if action in _COMMANDS:
            self._commands.append(_COMMANDS[action])

    def action_up(self, action: Hashable) -> None:
        """Only a mode with aiming cares how long something is held."""

    def reset(self) -> None:
        """Forget all input, as when a dialog takes over."""
        self._commands, self.reticle = [], None

    def take(self, seconds: float) -> list[Command]:
        """The commands for a frame of this length."""
        commands, self._commands = self._commands, []
        return commands
