"""Monitors: their scale, and which one the window is on."""

import re
import sys
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyglet.display.base import Screen

_USUAL_DPI = 96


@cache
def accept_any_dpi() -> None:
    """On X11, an `Xft.dpi` that is not a whole number raises ValueError, and 0 leaves the window no size."""
    x11: Any = sys.modules.get("pyglet.display.xlib")
    if whole_dpi := getattr(getattr(x11, "XlibScreen", None), "get_dpi", None):

        def get_dpi(screen: Any) -> int:
            try:
                dpi = int(whole_dpi(screen))
            except ValueError:
                resources = x11.xlib.XResourceManagerString(screen.display._display)
                found = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d+)?)", resources, re.MULTILINE)
                dpi = round(float(found[1])) if found else 0
            return dpi if dpi > 0 else _USUAL_DPI

        x11.XlibScreen.get_dpi = get_dpi


def screen_of(window: Any) -> "Screen":
    """The one that shows most of the window. pyglet's `window.screen` stays the one that it opened on."""
    if window.fullscreen:
        return window.screen  # type: ignore[no-any-return]
    (left, top), (width, height) = window.get_location(), window.get_size()
    if native := getattr(window, "_nswindow", None):
        # On macOS pyglet counts down from a height that is the wrong screen's.
        frame = native.frame()
        top = window.display.get_default_screen().height - frame.origin.y - frame.size.height

    def area_shown(screen: "Screen") -> float:
        across = min(left + width, screen.x + screen.width) - max(left, screen.x)
        down = min(top + height, screen.y + screen.height) - max(top, screen.y)
        return float(max(0, across) * max(0, down))

    screens: list[Screen] = window.display.get_screens()
    return max(screens, key=area_shown)


def center_on_any_screen(window: Any) -> None:
    """On macOS, pyglet centers a window with y counted down, which misses any screen but the first."""
    if hasattr(window, "_center_window") and hasattr(window, "_nswindow"):
        point = import_module("pyglet.libs.darwin.cocoapy").NSPoint

        def center() -> None:
            if screen := window.screen.get_nsscreen():
                room, size = screen.frame(), window._nswindow.frame().size
                x = room.origin.x + (room.size.width - size.width) // 2
                y = room.origin.y + (room.size.height - size.height) // 2
                window._nswindow.setFrameOrigin_(point(x, y))

        window._center_window = center
