"""Turns the mouse and the keys into a game's commands."""

import math
from collections.abc import Mapping

from pyglet.window import key, mouse

from frog.core.game import Aim, Command, Fire
from frog.core.geometry import Point, on_board
from frog.marbles.rules.shooter import Frog

SWAP_KEYS = key.TAB, key.DOWN, key.S
_TURN_KEYS = {key.LEFT: -1, key.A: -1, key.RIGHT: 1, key.D: 1}
_FINE_TURN, _FAST_TURN = 0.7, 3.6  # Radians a second: a tap is precise, and holding speeds up.
_RETICLE_AT = 300


class Controls:
    """Buttons and keys that each stand for one command."""

    has_reticle = False

    def __init__(self, buttons: Mapping[int, Command], keys: Mapping[int, Command]) -> None:
        self.reticle: Point | None = None
        self._buttons, self._keys = buttons, keys
        self._commands: list[Command] = []

    def point(self, x: float, y: float) -> None:
        """Only a mode with aiming cares where the mouse is."""

    def steer(self, angle: float) -> None:
        """Only a mode with aiming cares where a stick points."""

    def press(self, button: int) -> None:
        if button in self._buttons:
            self._commands.append(self._buttons[button])

    def key_down(self, symbol: int) -> None:
        if symbol in self._keys:
            self._commands.append(self._keys[symbol])

    def key_up(self, symbol: int) -> None:
        """Only a mode with aiming cares how long a key is held."""

    def let_go(self) -> None:
        """Forget all input, as when a dialog takes over."""
        self._commands = []

    def take(self, seconds: float) -> list[Command]:
        commands, self._commands = self._commands, []
        return commands


class AimingControls(Controls):
    has_reticle = True

    def __init__(self, frog: Frog, right_click: Command, keys: Mapping[int, Command] | None = None) -> None:
        super().__init__({mouse.LEFT: Fire(), mouse.RIGHT: right_click}, {key.SPACE: Fire(), **(keys or {})})
        self._frog = frog
        self._angle = frog.angle
        self._held: list[int] = []
        self._held_for = 0.0

    def point(self, x: float, y: float) -> None:
        self.reticle = x, y
        self._angle = math.atan2(y - self._frog.y, x - self._frog.x)
        self._commands.append(Aim(x, y))

    def key_down(self, symbol: int) -> None:
        super().key_down(symbol)
        if symbol in _TURN_KEYS:
            self._held.append(symbol)
            self._held_for = 0

    def key_up(self, symbol: int) -> None:
        self._held = [held for held in self._held if held != symbol]

    def let_go(self) -> None:
        super().let_go()
        self._held = []

    def take(self, seconds: float) -> list[Command]:
        if self._held:
            self._held_for += seconds
            pace = min(_FAST_TURN, _FINE_TURN + 7 * self._held_for)
            self.steer(self._angle + _TURN_KEYS[self._held[-1]] * pace * seconds)
        return super().take(seconds)

    def steer(self, angle: float) -> None:
        """With no mouse to follow, the reticle goes a little way along the aim."""
        x, y = self._frog.mouth(angle, _RETICLE_AT)
        self._commands.append(Aim(x, y))
        self._angle, self.reticle = angle, (x, y) if on_board(x, y) else None
