"""Fixes for faults in pyglet 2.1, found by reading its source.

Each names its fault. One that reaches into pyglet does nothing if what it patches is no longer there.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

_TITLE_BAR = 48


def set_options() -> None:
    """On macOS, leaving fullscreen doubles a Retina window unless sizes are in points throughout."""
    if sys.platform == "darwin":
        pyglet.options.dpi_scaling = "stretch"


def place(window: "BaseWindow") -> None:
    """Windows cascades new windows, which puts a large one partly off the screen."""
    if sys.platform == "win32":
        screen = window.screen
        across, down = (screen.width - window.width) // 2, (screen.height - window.height) // 2
        window.set_location(screen.x + max(0, across), screen.y + max(_TITLE_BAR, down))


def keep_vsync(window: "BaseWindow") -> None:
    """On Windows, pyglet turns vsync off whenever the window is not fullscreen."""
    if sys.platform == "win32":
        context: Any = window.context
        context.set_vsync(True)


def forget_held_keys(window: "BaseWindow") -> None:
    """On X11, pyglet ignores a key until it has seen its release, which may go to another window."""
    getattr(window, "pressed_keys", set()).clear()


def drain_cocoa_events() -> None:
    """On macOS a step takes only one event, so the mouse lags, and the loop for M1 chips polls at 10 kHz."""
    loop: Any = pyglet.app.platform_event_loop
    if sys.platform == "darwin" and hasattr(loop, "nsapp_start"):
        step, start = loop.step, loop.nsapp_start

        def step_until_idle(timeout: float | None = None) -> None:
            while not step(timeout):
                timeout = 0

        loop.step = step_until_idle
        loop.nsapp_start = lambda _interval: start(0.001)


def ask_before_terminating(may_terminate: Callable[[], bool]) -> None:
    """On macOS, Cmd+Q ends the process with no close event and no clean-up."""
    if sys.platform == "darwin":
        implementation = getattr(import_module("pyglet.app.cocoa"), "_AppDelegate_Implementation", None)

        def should_terminate(_delegate: object, _sender: object) -> int:
            return int(may_terminate())

        should_terminate.__name__ = "applicationShouldTerminate_"
        if delegate := getattr(implementation, "_AppDelegate", None):
            delegate.method("Q@")(should_terminate)


def keep_pitch(audio_driver: Any) -> None:
    """On Windows a timer for 3D sound resets the pitch of every mono voice, 15 times a second."""
    xaudio: Any = getattr(audio_driver, "_xa2_driver", None)
    if hasattr(xaudio, "_calculate_3d_sources"):
        xaudio.allow_3d, xaudio._x3d_handle = False, None
        pyglet.clock.unschedule(xaudio._calculate_3d_sources)


def recycle_buffers() -> None:
    """With OpenAL, a voice that is deleted before it has ended would leak the sound that it had queued."""
    interface = sys.modules.get("pyglet.media.drivers.openal.interface")
    source_class: Any = getattr(interface, "OpenALSource", None)
    if all(hasattr(source_class, method) for method in ("stop", "clear", "delete")):
        delete = source_class.delete

        def empty_and_delete(source: Any) -> None:
            if getattr(source, "context", None) is not None:
                source.stop()
                source.clear()
            delete(source)

        source_class.delete = empty_and_delete


def has_lost_its_device(audio_driver: Any) -> bool:
    """On Windows, using a player fails from when the last output is unplugged until one is back."""
    xaudio = getattr(audio_driver, "_xa2_driver", None)
    return getattr(xaudio, "_xaudio2", True) is None
