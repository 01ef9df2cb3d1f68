"""The event loop."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import pyglet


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


def draw_once_while_dragged() -> None:
    """On Windows, while the window is dragged or resized, pyglet draws a frame of its own after ours."""
    loop: Any = pyglet.app.event_loop
    if hasattr(loop, "_redraw_windows"):
        loop._redraw_windows = lambda _seconds: None


@contextmanager
def catch_callback_errors(on_error: Callable[[Exception], None]) -> Iterator[None]:
    """On Windows and macOS events come in ctypes callbacks, where an error is printed and forgotten.

    One that passed through none of the game's code is pyglet's own affair, and is still only printed.
    """
    usual = sys.unraisablehook

    def hook(report: Any) -> None:
        modules = (
            frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(report.exc_traceback)
        )
        is_ours = any(name.startswith("frog.") for name in modules)
        if (
            is_ours
            and "ctypes callback" in (report.err_msg or "")
            and isinstance(report.exc_value, Exception)
        ):
            on_error(report.exc_value)
        else:
            usual(report)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual
