"""Gamepads, plugged in at any time."""

import math
import sys
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Any

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.input import mappings
from frog.engine.input.bindings import DEAD_ZONE, Gamepad, Pad
from frog.engine.stack import SceneStack
from frog.system import pyglet_patches

_PULLED, _RELEASED = 0.55, 0.3


def find_manager(notify: Callable[[str], None]) -> Any:
    """pyglet's ControllerManager, or None on a system that has no input devices to look at."""
    if sys.platform == "linux" and not all(
        Path(path).exists() for path in ("/dev/input", "/proc/bus/input/devices")
    ):
        return None
    try:
        from pyglet.input import ControllerManager

        mappings.load(notify)
        pyglet_patches.ignore_unknown_elements()
        scan = pyglet_patches.scan_in_background()
        manager = ControllerManager()
    except (OSError, ImportError):
        return None
    scan()
    return manager


class Gamepads:
    def __init__(self, stack: SceneStack, notify: Callable[[str], None], wake: Callable[[], None]) -> None:
        self._stack, self._notify, self._wake = stack, notify, wake
        self._manager: Any = None
        self._readers: dict[Any, _Reader] = {}  # By pyglet's controller.

    def listen(self, manager: Any) -> None:
        self._manager = manager
        if manager:
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def update(self) -> None:
        """Call it once a frame, before the scenes."""
        for reader in self._readers.values():
            reader.read_sticks()

    def on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        try:
            if not controller.device.is_open:  # One that comes back may never have been closed.
                controller.open()
        except (DeviceException, OSError) as error:
            self._notify(tr("A gamepad was found, but can't be opened ({error}).", error=error))
            return
        if controller not in self._readers:
            taken = {reader.gamepad.number for reader in self._readers.values()}
            gamepad = Gamepad(next(number for number in count(1) if number not in taken))
            self._readers[controller] = _Reader(gamepad, self._stack, self._wake)
            controller.push_handlers(self._readers[controller])

    def on_disconnect(self, controller: Any) -> None:
        if not (reader := self._readers.pop(controller, None)):
            return
        controller.remove_handlers(reader)  # On Windows the same object comes back when it is plugged in.
        reader.let_go()
        reader.gamepad.is_plugged_in = False
        self._wake()
        self._stack.top.lose_gamepad()
        self._notify(tr("A gamepad was unplugged."))


class _Reader:
    """Hands one gamepad's events to the scenes."""

    def __init__(self, gamepad: Gamepad, stack: SceneStack, wake: Callable[[], None]) -> None:
        self.gamepad, self._stack, self._wake = gamepad, stack, wake
        self._directions: dict[str, str] = {}  # Where each stick or d-pad is held.
        self._sticks: dict[str, Point] = {}  # With y down.
        self._moved: set[str] = set()  # The sticks that have, since they were last read.
        self._pulled: set[str] = set()

    def let_go(self) -> None:
        for source in list(self._directions):
            self._hold(source, "")

    def on_button_press(self, _controller: Any, button: str) -> None:
        self.read_sticks()  # A shot goes where the stick points now, and not where it did a frame ago.
        self._press(button)

    def on_button_release(self, _controller: Any, button: str) -> None:
        self._stack.release(Pad(button, self.gamepad))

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
        """The two axes come one at a time, so between them this is a place where the stick never was."""
        self._sticks[stick] = vector.x, -vector.y
        self._moved.add(stick)
        if self._stack.focused and math.hypot(vector.x, vector.y) > DEAD_ZONE:
            self._wake()

    def read_sticks(self) -> None:
        if not self._moved:
            return
        moved, self._moved = sorted(self._moved), set()
        aims = self._stack.focused and self._stack.top.tilt(*furthest(self._sticks.values()), self.gamepad)
        for stick in moved:
            x, y = self._sticks[stick]
            pushed = math.hypot(x, y)
            if aims and pushed > DEAD_ZONE:
                continue
            # A stick that wavers at the edge of its dead zone must not run through a menu.
            if pushed < _RELEASED or not self._directions.get(stick):
                self._hold(stick, _direction(x, -y))

    def _hold(self, source: str, direction: str) -> None:
        held, self._directions[source] = self._directions.get(source), direction
        if held and held != direction:
            self._stack.release(Pad(held, self.gamepad))
        if direction and held != direction:
            self._press(direction)

    def _press(self, button: str) -> None:
        if self._stack.focused:
            self._wake()
            self._stack.press(Pad(button, self.gamepad))


def furthest(tilts: Iterable[Point]) -> Point:
    """A stick at rest may tremble, so of several, the one that is pushed furthest counts."""
    return max(tilts, key=lambda tilt: math.hypot(*tilt))


def _direction(x: float, y: float) -> str:
    if math.hypot(x, y) <= DEAD_ZONE:
        return ""
    if abs(x) > abs(y):
        return "right" if x > 0 else "left"
    return "up" if y > 0 else "down"
