"""Aiming the frog, with a mouse, a stick, or two buttons that turn it."""

import cmath
import math
from collections.abc import Callable, Hashable, Sequence
from typing import Protocol

from frog.core.game import Aim, Command
from frog.core.geometry import HEIGHT, HUD_HEIGHT, ROUNDING, WIDTH, Point, clamped, direction, on_board
from frog.engine.effects.easing import approach
from frog.engine.input.bindings import DEAD_ZONE, Action
from frog.engine.input.controls import AddOn, Controls
from frog.engine.input.keymap import Table
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import SeenBall
from frog.marbles.rules.frog import FROG_RADIUS, Frog
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.view import assist
from frog.marbles.view.balls import GUIDE_LENGTH

_TURNS: dict[Hashable, int] = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}
_FINE_TURN, _FAST_TURN = 0.7, 3.6  # Radians a second: a tap is precise, and holding speeds up.
_STICK_TURN = 10  # Radians a second, times the stick's speed. At full speed the frog turns at once.
_PULL_RATE = 10
_RETICLE_AT = FROG_RADIUS + GUIDE_LENGTH + 10  # From the frog's middle, when there is no mouse to follow.
_RETICLE_RADIUS = 20
_FAR = 1e7  # A point this far off lies the same way from anywhere that the frog moves to.


class BallsInPlay(Protocol):
    @property
    def level(self) -> MarbleLevel: ...

    @property
    def balls(self) -> Sequence[SeenBall]: ...


class AimingControls(Controls):
    has_reticle = True
    _LEAST_PULL = 0.0003  # A smaller change is not worth a command.

    def __init__(
        self,
        frog: Frog,
        *extra: Table,
        board: BallsInPlay | None = None,
        add_ons: Sequence[AddOn] = (),
        is_stuck: Callable[[], bool] = lambda: False,
    ) -> None:
        """While the frog `is_stuck`, held buttons do nothing, or it would jump when it came free."""
        super().__init__(*extra, add_ons=add_ons)
        self._frog, self._is_stuck = frog, is_stuck
        self._board = board
        self._angle = frog.angle  # As the player has steered, without the pull.
        self._pull = 0.0
        self._is_steered = False  # By keys or a stick.
        self._stick_angle: float | None = None
        self._mouse: Point | None = None
        self._idle_mouse: Point | None = None  # Where it lay when keys or a stick took over.
        self._held: list[Hashable] = []
        self._held_for = 0.0

    @property
    def reticle(self) -> Point:
        """At the mouse, or else along the aim, as far as keeps it in view and short of any barrier."""
        if self._pointer and on_board(*self._pointer):
            return self._pointer
        frog = self._frog
        reach = (
            math.inf
            if self._pointer
            else min(_RETICLE_AT, FROG_RADIUS + frog.line_of_fire(rebounds=0)[0].end)
        )
        across, down = math.cos(frog.angle), math.sin(frog.angle)
        for start, step, low, high in ((frog.x, across, 0, WIDTH), (frog.y, down, HUD_HEIGHT, HEIGHT)):
            if step:
                edge = high - _RETICLE_RADIUS if step > 0 else low + _RETICLE_RADIUS
                reach = min(reach, max(0, (edge - start) / step))
        return frog.x + across * reach, frog.y + down * reach

    def point(self, x: float, y: float) -> None:
        if (x, y) != self._idle_mouse:  # It is reported again after a pause.
            self._pointer = self._mouse = x, y
            self._idle_mouse, self._is_steered, self._pull = None, False, 0
            self._commands.append(Aim(x, y))

    def tilt(self, x: float, y: float) -> None:
        self._stick_angle = math.atan2(y, x) if math.hypot(x, y) > DEAD_ZONE else None
        if self._stick_angle is not None and self.stick_speed >= 1:
            self.steer(self._stick_angle)

    def steer(self, angle: float) -> None:
        self._angle = angle
        self._send_aim()

    def action_down(self, action: Hashable) -> None:
        if action is Action.CLICK and (mouse := self._idle_mouse):
            self._idle_mouse = None
            self.point(*mouse)
        super().action_down(action)
        if action in _TURNS:
            self._held.append(action)
            self._held_for = 0

    def action_up(self, action: Hashable) -> None:
        super().action_up(action)
        if action in self._held:
            self._held.remove(action)

    def reset(self) -> None:
        super().reset()
        self._held, self._angle = [], self._frog.angle
        self._pull, self._is_steered, self._stick_angle = 0, False, None

    def take(self, seconds: float) -> list[Command]:
        if not self._is_stuck():
            if self._held:
                self._held_for += seconds
                self._hold(_TURNS[self._held[-1]], seconds)
            elif self._stick_angle is not None and self.stick_speed < 1:
                self._follow_stick(self._stick_angle, seconds)
            if self.is_assisted and self._is_steered:
                self._assist(seconds)
        return super().take(seconds)

    def draw(self, canvas: Canvas) -> None:
        pointer = self._pointer
        for add_on in self._add_ons:
            if pointer and add_on.draw_reticle(canvas, pointer):
                return
        canvas.sprite(Layer.TOP, "reticle", *clamped(self.reticle, 0), color=self.tint)

    def _hold(self, way: int, seconds: float) -> None:
        """Left is -1 and right is 1."""
        self.steer(self._heading() + way * min(_FAST_TURN, _FINE_TURN + 7 * self._held_for) * seconds)

    def _heading(self) -> float:
        return direction((self._frog.x, self._frog.y), self._pointer) if self._pointer else self._angle

    def _follow_stick(self, angle: float, seconds: float) -> None:
        most = _STICK_TURN * self.stick_speed * seconds
        if abs(turn := math.remainder(angle - self._heading(), math.tau)) > ROUNDING:
            self.steer(self._heading() + min(most, max(-most, turn)))

    def _assist(self, seconds: float) -> None:
        pull = approach(self._pull, self._wanted_pull(), _PULL_RATE, seconds)
        if abs(pull - self._pull) > self._LEAST_PULL:
            self._pull = pull
            self._send_aim()

    def _wanted_pull(self) -> float:
        """In radians."""
        return cmath.phase(self._toward_a_ball((self._frog.x, self._frog.y), self._angle))

    def _toward_a_ball(self, origin: Point, angle: float) -> complex:
        if not self._board:
            return 0j
        clear = FROG_RADIUS + self._frog.barriers.flight(origin, angle, FROG_RADIUS, 1, 0)[0].end
        return assist.pull(origin, angle, clear, self._board.balls, self._board.level.ball_size)

    def _send_aim(self) -> None:
        self._aim_without_mouse(self._frog.mouth(self._angle + self._pull, _FAR))

    def _aim_without_mouse(self, point: Point) -> None:
        self._commands.append(Aim(*point))
        self._pointer, self._idle_mouse, self._is_steered = None, self._mouse, True
