"""The window: its size, its place, and what is dropped on it."""

import sys
from ctypes import byref
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow


_TITLE_BAR = 48
_X11_MORE_FORMATS = 1  # A flag of a drag: it offers more than fit in its first message.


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


def accept_any_drag(window: Any) -> None:
    """On X11, a drag that offers three formats or fewer raises TypeError, and so does a drop of no files.

    The program that a drop came from is also never told that it is over.
    """
    if not all(hasattr(window, name) for name in ("_event_drag_enter", "_event_drag_drop", "_xdnd_atoms")):
        return
    xlib: Any = import_module("pyglet.libs.x11.xlib")
    enter, drop = window._event_drag_enter, window._event_drag_drop

    def enter_with_any_formats(event: Any) -> None:
        source, flags, *formats = event.xclient.data.l
        if flags & _X11_MORE_FORMATS:
            enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in formats else None

    def finish(*_drop: object) -> None:
        event, atoms, taken = xlib.XEvent(), window._xdnd_atoms, bool(window._xdnd_format)
        message = event.xclient
        message.type, message.message_type, message.format = xlib.ClientMessage, atoms["XdndFinished"], 32
        message.window = window._xdnd_source or 0
        message.data.l[:3] = window._window, taken, atoms["XdndActionCopy"] * taken
        if message.window:
            xlib.XSendEvent(window._x_display, message.window, False, xlib.NoEventMask, byref(event))
            xlib.XFlush(window._x_display)

    window._event_drag_enter = enter_with_any_formats
    window._event_drag_drop = lambda event: drop(event) if window._xdnd_format else finish()
    window.push_handlers(on_file_drop=finish)
