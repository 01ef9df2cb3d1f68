"""On a rail, what would turn the frog slides it instead."""

import cmath
import math
from collections.abc import Callable, Hashable, Sequence

from frog.core.game import Command
from frog.core.geometry import ROUNDING, Point, clamp, on_board
from frog.engine.input.controls import AddOn
from frog.engine.input.keymap import Table
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.view.controls import AimingControls
from frog.rolling.features.rail import RailMount
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.controls.bindings import Move, turning_round

_FINE_SLIDE, _FAST_SLIDE = 110, 900  # Pixels a second: a tap is precise, and holding speeds up.
_FAST_AFTER = 0.45
_STICK_AT_REST, _STICK_TURNS = 0.2, 0.6


class SlidingControls(AimingControls):
    _LEAST_PULL = 0.1

    def __init__(
        self,
        game: RollingGame,
        mount: RailMount,
        *extra: Table,
        add_ons: Sequence[AddOn],
        is_stuck: Callable[[], bool],
    ) -> None:
        turning = [turning_round] if len(mount.sides) > 1 else []
        super().__init__(game.frog, *extra, *turning, board=game, add_ons=add_ons, is_stuck=is_stuck)
        self._mount, self._length = mount, math.dist(*mount.ends)
        self._start, self._way = complex(*mount.ends[0]), cmath.rect(1, mount.heading)
        # Right slides it to the right, or down a rail that is upright.
        self._rightward = math.copysign(
            1, self._way.real if abs(self._way.real) > ROUNDING else self._way.imag
        )
        self._stick = 0j  # Along the rail, and across it.
        self._along, self._side = self._frogs_place()

    def tilt(self, x: float, y: float) -> None:
        self._stick = stick = complex(x, y) / self._way
        if abs(stick.imag) > max(_STICK_TURNS, abs(stick.real)):
            self._slide(0, 1 if stick.imag > 0 else -1)

    def action_down(self, action: Hashable) -> None:
        super().action_down(action)
        if action is Move.TURN_ROUND:
            self._slide(0)
            self._slide(0, -self._side)

    def reset(self) -> None:
        super().reset()
        self._stick = 0j
        self._along, self._side = self._frogs_place()

    def take(self, seconds: float) -> list[Command]:
        # A stick that is pushed across the rail is seldom quite square to it.
        rest = max(_STICK_AT_REST, abs(self._stick.imag) / 2)
        if (push := clamp((abs(self._stick.real) - rest) / (1 - rest))) and not self._is_stuck():
            self._slide(math.copysign(_FAST_SLIDE * self.stick_speed * push**2, self._stick.real) * seconds)
        return super().take(seconds)

    def draw(self, canvas: Canvas) -> None:
        """A crosshair would mislead where the frog can't fire, so there the mouse is a pair of arrows."""
        if self._pointer and on_board(*self._pointer) and not self._is_in_line(self._pointer):
            canvas.sprite(Layer.TOP, "reticle-slide", *self._pointer, angle=self._mount.heading)
        else:
            super().draw(canvas)

    def _hold(self, way: int, seconds: float) -> None:
        pace = _FINE_SLIDE + (_FAST_SLIDE - _FINE_SLIDE) * clamp(self._held_for / _FAST_AFTER) ** 2
        self._slide(way * self._rightward * pace * seconds)

    def _slide(self, distance: float, side: int | None = None) -> None:
        if self._pointer:
            self._along, self._side = self._frogs_place()
        self._along = min(self._length, max(0, self._along + distance))
        if side is not None and side in self._mount.sides:
            self._side = side
        self._send_aim()

    def _send_aim(self) -> None:
        self._aim_without_mouse(self._on_rail(self._along + self._pull, self._side * FROG_RADIUS))

    def _wanted_pull(self) -> float:
        """Along the rail, in pixels."""
        angle = self._mount.heading + self._side * math.pi / 2
        return -self._side * self._toward_a_ball(self._on_rail(self._along, 0), angle).imag

    def _on_rail(self, along: float, across: float) -> Point:
        place = self._start + complex(along, across) * self._way
        return place.real, place.imag

    def _frogs_place(self) -> tuple[float, int]:
        """How far along the rail it is, and the side that it faces."""
        frog = self._frog
        return self._local((frog.x, frog.y)).real, round(math.sin(frog.angle - self._mount.heading))

    def _is_in_line(self, point: Point) -> bool:
        place = self._local(point)
        ahead = any(side * place.imag > FROG_RADIUS for side in self._mount.sides)
        return ahead and 0 <= place.real <= self._length

    def _local(self, point: Point) -> complex:
        return (complex(*point) - self._start) / self._way
