"""A round in play: the play scene, with a device for each seat and a count after each pause."""

import math
from collections.abc import Callable, Sequence

from frog.core.geometry import HEIGHT, WIDTH, Point
from frog.engine.effects.easing import overshoot
from frog.engine.input.controls import Controls
from frog.engine.input.defaults import LEFT_CLICK
from frog.engine.input.devices import ALL_KEYS, InputDevice, Keys
from frog.engine.mode_view import Contender
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.stack import Scene
from frog.engine.ui import style
from frog.engine.ui.widgets import Choice
from frog.screens.match.pauses import SharedPauseScene, UnpluggedScene
from frog.screens.match.seats import Seating
from frog.screens.play.player_input import PlayerInput
from frog.screens.play.scene import PlayScene

_COUNTS, _COUNT_SECONDS = 3, 0.5
_CURSOR_SECONDS = 1.5


class SeatInput(PlayerInput):
    def __init__(self, controls: Controls, player: int, seating: Seating, contender: Contender) -> None:
        super().__init__(controls, player)
        self.seating, self.seat, self.contender = seating, seating.seats[player], contender

    @property
    def device(self) -> InputDevice:
        """Somebody who is alone at the keyboard has both halves of it."""
        assert self.seat.device
        at_keys = [seat for seat in self.seating.seats if isinstance(seat.device, Keys)]
        return ALL_KEYS if at_keys == [self.seat] else self.seat.device


class RoundScene(PlayScene):
    _pointer: Point | None = None
    _since_pointing = math.inf

    @property
    def _resume_delay(self) -> float:
        """A round that has not begun has a countdown of its own."""
        return _COUNTS * _COUNT_SECONDS if self.game.steps else 0

    @property
    def _count(self) -> int:
        return max(0, math.ceil(self._frozen_for / _COUNT_SECONDS))

    def update(self, seconds: float) -> None:
        if self._ask_for_gamepad():
            return
        if self._count and self._frozen_for % _COUNT_SECONDS < seconds:
            self._services.sound.play("tick")
        self._since_pointing += seconds
        # A mouse that has no seat has no reticle, but must still find the pause button.
        self.hides_cursor = bool(self._owner_of(LEFT_CLICK)) or self._since_pointing > _CURSOR_SECONDS
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._count and not canvas.is_under_a_dialog:
            age = self._count * _COUNT_SECONDS - self._frozen_for
            size = 1 if canvas.settings.reduced_motion else 0.6 + 0.4 * overshoot(age / 0.2)
            canvas.sprite(Layer.TOP, "badge", WIDTH / 2, HEIGHT / 2, 1.4 * size)
            canvas.number(str(self._count), WIDTH / 2, HEIGHT / 2, 68, style.GOLD, scale=size)

    def point(self, x: float, y: float) -> None:
        if self._pointer not in (None, (x, y)):
            self._since_pointing = 0
        self._pointer = x, y
        super().point(x, y)

    def lose_gamepad(self) -> None:
        """Only one that has a seat stops play, and `update` sees to that."""

    def _pause_scene(self, choices: Sequence[Choice], escape: Callable[[], None]) -> Scene:
        pressed = self._services.stack.last_press
        paused_by = self._owner_of(pressed) if pressed else None
        others = [each.device for each in self._inputs if each is not paused_by and len(self._inputs) > 1]
        return SharedPauseScene(self._services, self._request.level, choices, escape, others)

    def _ask_for_gamepad(self) -> bool:
        """It is asked on each frame, as one may have gone during a pause or between two rounds."""
        gone = next((each for each in self._inputs if not each.device.is_plugged_in), None)
        if not isinstance(gone, SeatInput) or self._is_decided:
            return False
        self._frozen_for = self._resume_delay
        scene = UnpluggedScene(self._services, gone.seating, gone.seat, gone.contender, self._exits.ways_out)
        self._services.stack.push(scene)
        return True
