"""Aiming the frog, with a mouse, a stick, or two buttons that turn it."""

import math
from collections.abc import Hashable

from frog.core.game import Aim, Command
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, on_board
from frog.engine.input.bindings import Action, Rows
from frog.engine.input.controls import Controls
from frog.marbles.rules.frog import FROG_RADIUS, Frog
from frog.marbles.view.balls import GUIDE_LENGTH

_TURNS: dict[Hashable, int] = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}
_FINE_TURN, _FAST_TURN = 0.7, 3.6  # Radians a second: a tap is precise, and holding speeds up.
_RETICLE_AT = FROG_RADIUS + GUIDE_LENGTH + 10  # From the frog's middle, when there is no mouse to follow.
_RETICLE_RADIUS = 20


class AimingControls(Controls):
    has_reticle = True

    def __init__(self, frog: Frog, *extra: Rows) -> None:
        super().__init__(*extra)
        self._frog = frog
        self._angle = frog.angle
        self._held: list[Hashable] = []
        self._held_for = 0.0

    @property
    def reticle(self) -> Point | None:
        """At the mouse, or else along the aim, as far as keeps it in view."""
        if self._pointer and on_board(*self._pointer):
            return self._pointer
        frog, reach = self._frog, math.inf if self._pointer else _RETICLE_AT
        across, down = math.cos(frog.angle), math.sin(frog.angle)
        for start, step, low, high in ((frog.x, across, 0, WIDTH), (frog.y, down, HUD_HEIGHT, HEIGHT)):
            if step:
                edge = high - _RETICLE_RADIUS if step > 0 else low + _RETICLE_RADIUS
                reach = min(reach, max(0, (edge - start) / step))
        return frog.x + across * reach, frog.y + down * reach

    @reticle.setter
    def reticle(self, pointer: Point | None) -> None:
        self._pointer = pointer

    def point(self, x: float, y: float) -> None:
        self.reticle = x, y
        self._angle = math.atan2(y - self._frog.y, x - self._frog.x)
        self._commands.append(Aim(x, y))

    def steer(self, angle: float) -> None:
        self._commands.append(Aim(*self._frog.mouth(angle)))
        self._angle, self.reticle = angle, None

    def action_down(self, action: Hashable) -> None:
        super().action_down(action)
        if action in _TURNS:
            self._held.append(action)
            self._held_for = 0

    def action_up(self, action: Hashable) -> None:
        if action in self._held:
            self._held.remove(action)

    def reset(self) -> None:
        super().reset()
        self._held = []

    def take(self, seconds: float) -> list[Command]:
        if self._held:
            self._held_for += seconds
            pace = min(_FAST_TURN, _FINE_TURN + 7 * self._held_for)
            self.steer(self._angle + _TURNS[self._held[-1]] * pace * seconds)
        return super().take(seconds)
