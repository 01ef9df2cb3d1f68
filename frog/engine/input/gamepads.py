"""Gamepads, plugged in at any time."""

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.input.bindings import DEAD_ZONE, Pad
from frog.engine.stack import SceneStack

_PULLED, _RELEASED = 0.55, 0.3


def find_manager() -> Any:
    """pyglet's ControllerManager, or None on a system that has no input devices to look at."""
    if sys.platform == "linux" and not all(
        Path(path).exists() for path in ("/dev/input", "/proc/bus/input/devices")
    ):
        return None
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except (OSError, ImportError):
        return None


class Gamepads:
    def __init__(self, stack: SceneStack, notify: Callable[[str], None], wake: Callable[[], None]) -> None:
        self._stack, self._notify, self._wake = stack, notify, wake
        self._manager: Any = None
        self._directions: dict[str, Pad | None] = {}  # Where each stick or d-pad is held.
        self._sticks: dict[str, Point] = {}  # One at rest may tremble, so the one pushed furthest counts.
        self._pulled: set[str] = set()

    def listen(self, manager: Any) -> None:
        self._manager = manager
        if manager:
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        try:
            controller.open()
        except (DeviceException, OSError) as error:
            self._notify(tr("A gamepad was found, but can't be opened ({error}).", error=error))
            return
        controller.remove_handlers(self)  # On Windows the same object comes back each time it is plugged in.
        controller.push_handlers(self)

    def on_disconnect(self, _controller: Any) -> None:
        for source in list(self._directions):
            self._hold(source, None)
        self._sticks.clear()
        self._pulled.clear()
        self._stack.top.lose_focus()
        self._notify(tr("A gamepad was unplugged."))

    def on_button_press(self, _controller: Any, button: str) -> None:
        self._press(Pad(button))

    def on_button_release(self, _controller: Any, button: str) -> None:
        self._stack.release(Pad(button))

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        if value > _PULLED and trigger not in self._pulled:
            self._pulled.add(trigger)
            self.on_button_press(controller, trigger)
        elif value < _RELEASED and trigger in self._pulled:
            self._pulled.remove(trigger)
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, _controller: Any, vector: Any) -> None:
        # A thumb that rolls onto a diagonal has not pressed a second button.
        if not (vector.x and vector.y and self._directions.get("dpad")):
            self._hold("dpad", _direction(vector.x, vector.y))

    def on_stick_motion(self, _controller: Any, stick: str, vector: Any) -> None:
        pushed = math.hypot(vector.x, vector.y)
        self._sticks[stick] = vector.x, -vector.y
        furthest = max(self._sticks.values(), key=lambda tilt: math.hypot(*tilt))
        if self._stack.focused and self._stack.top.tilt(*furthest) and pushed > DEAD_ZONE:
            return
        # A stick that wavers at the edge of its dead zone must not run through a menu.
        if pushed < _RELEASED or not self._directions.get(stick):
            self._hold(stick, _direction(vector.x, vector.y))

    def _hold(self, source: str, direction: Pad | None) -> None:
        held, self._directions[source] = self._directions.get(source), direction
        if held and held != direction:
            self._stack.release(held)
        if direction and held != direction:
            self._press(direction)

    def _press(self, control: Pad) -> None:
        if self._stack.focused:
            self._wake()
            self._stack.press(control)


def _direction(x: float, y: float) -> Pad | None:
    if math.hypot(x, y) <= DEAD_ZONE:
        return None
    if abs(x) > abs(y):
        return Pad("right" if x > 0 else "left")
    return Pad("up" if y > 0 else "down")
