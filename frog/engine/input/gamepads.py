"""Gamepads, plugged in at any time. Their buttons reach the scenes as keys."""

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pyglet.window import key

from frog.engine.stack import SceneStack

_DEAD_ZONE = 0.5
_PULLED, _LET_GO = 0.55, 0.3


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
        self._arrows: dict[str, int | None] = {}  # The arrow key that each stick or d-pad is holding down.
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
            self._notify(f"A gamepad was found, but can't be opened ({error}).")
            return
        controller.remove_handlers(self)  # On Windows the same object comes back each time it is plugged in.
        controller.push_handlers(self)

    def on_disconnect(self, _controller: Any) -> None:
        for source in list(self._arrows):
            self._hold(source, None)
        self._pulled.clear()
        self._stack.top.lose_focus()
        self._notify("A gamepad was unplugged.")

    def on_button_press(self, _controller: Any, button: str) -> None:
        if self._stack.focused and (symbol := self._stack.top.pad_keys.get(button)):
            self._press(symbol)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        if value > _PULLED and trigger not in self._pulled:
            self._pulled.add(trigger)
            self.on_button_press(controller, trigger)
        elif value < _LET_GO:
            self._pulled.discard(trigger)

    def on_dpad_motion(self, _controller: Any, vector: Any) -> None:
        self._hold("dpad", _arrow(vector.x, vector.y))

    def on_stick_motion(self, _controller: Any, stick: str, vector: Any) -> None:
        pushed = math.hypot(vector.x, vector.y)
        if (
            pushed > _DEAD_ZONE
            and self._stack.focused
            and self._stack.top.steer(math.atan2(-vector.y, vector.x))
        ):
            return
        # A stick that wavers at the edge of its dead zone must not run through a menu.
        if pushed < _LET_GO or not self._arrows.get(stick):
            self._hold(stick, _arrow(vector.x, vector.y))

    def _hold(self, source: str, arrow: int | None) -> None:
        held, self._arrows[source] = self._arrows.get(source), arrow
        if held and held != arrow:
            self._stack.top.key_up(held)
        if arrow and held != arrow and self._stack.focused:
            self._press(arrow)

    def _press(self, symbol: int) -> None:
        self._wake()
        self._stack.top.key_down(symbol, 0)


def _arrow(x: float, y: float) -> int | None:
    if math.hypot(x, y) <= _DEAD_ZONE:
        return None
    if abs(x) > abs(y):
        return key.RIGHT if x > 0 else key.LEFT
    return key.UP if y > 0 else key.DOWN
