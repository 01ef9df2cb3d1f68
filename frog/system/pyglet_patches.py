"""Fixes for faults in pyglet 2.1, found by reading its source.

Each names its fault. One that reaches into pyglet does nothing if what it patches is no longer there.
"""

import sys
from collections.abc import Callable
from ctypes import byref
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

_TITLE_BAR = 48
# By the code of each key, the digit or letter that it has on a US keyboard.
_X11_KEYS = {
    first + place: character
    for first, row in ((10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for place, character in enumerate(row)
}
_X11_OVER_SCAN_CODE = 8
_MAC_ORDER = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"
_MAC_KEYS = {code: character for code, character in enumerate(_MAC_ORDER) if character != " "}
_FUNCTION_KEYS = range(0xFF00, 0x10000)  # Tab, the arrows and the like, in pyglet as in X11.
_X11_GROUP_AND_NUM_LOCK = 0x6010  # Of an event's modifiers. The group is the layout in use.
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


def forget_held_keys(window: "BaseWindow") -> None:
    """On X11, pyglet ignores a key until it has seen its release, which may go to another window."""
    getattr(window, "pressed_keys", set()).clear()


class _MeasuredInBytes(str):
    def __len__(self) -> int:
        return len(self.encode())


def copy_text(window: "BaseWindow", text: str) -> None:
    """On X11, pyglet gives other programs one byte for each character, which cuts most scripts short."""
    window.set_clipboard_text(_MeasuredInBytes(text) if sys.platform == "linux" else text)


def pasted_text(window: "BaseWindow") -> str:
    """On X11, pyglet raises on a clipboard that is not valid UTF-8."""
    try:
        return str(window.get_clipboard_text())
    except UnicodeDecodeError as error:
        return error.object.decode(errors="ignore")


@cache
def name_keys_on_any_layout() -> None:
    """On X11 and macOS, pyglet names a key by the character that it types, which shortcuts can't rely on.

    A Russian or Greek letter has no name, AZERTY's digits are punctuation, and on X11 Shift+Tab is no Tab.
    Windows has Latin key codes on every layout. This is called once a window is open, and patches once.
    """
    x11: Any = sys.modules.get("pyglet.window.xlib")
    if look_up := getattr(getattr(x11, "XlibWindow", None), "_event_text_symbol", None):

        def text_and_symbol(window: "BaseWindow", event: Any) -> tuple[str | None, int | None]:
            text, symbol = look_up(window, event)
            unshifted, typed = x11.xlib.XKeyEvent.from_buffer_copy(event.xkey), x11.xlib.KeySym()
            unshifted.state &= _X11_GROUP_AND_NUM_LOCK
            x11.xlib.XLookupString(unshifted, None, 0, byref(typed), None)
            return text, _shortcut_symbol(typed.value, _X11_KEYS.get(unshifted.keycode)) or symbol

        x11.XlibWindow._event_text_symbol = text_and_symbol

    cocoa: Any = sys.modules.get("pyglet.window.cocoa.pyglet_view")
    if get_symbol := getattr(cocoa, "getSymbol", None):
        cocoa.getSymbol = lambda event: _shortcut_symbol(get_symbol(event), _MAC_KEYS.get(event.keyCode()))


def key_in_place_of(symbol: int) -> int:
    """The key that is where a US keyboard has this letter. pyglet gives no key's place.

    On macOS it is the letter itself.
    """
    code = next((code for code, letter in _X11_KEYS.items() if ord(letter) == symbol), None)
    if code is None:
        return symbol
    if sys.platform == "win32":
        virtual_key = import_module("ctypes").windll.user32.MapVirtualKeyW(code - _X11_OVER_SCAN_CODE, 1)
        return ord(chr(virtual_key).lower()) if ord("A") <= virtual_key <= ord("Z") else symbol
    x11: Any = sys.modules.get("pyglet.window.xlib")
    if x11 and (display := getattr(pyglet.display.get_display(), "_display", None)):
        return _shortcut_symbol(x11.xlib.XKeycodeToKeysym(display, code, 0), chr(symbol)) or symbol
    return symbol


def _shortcut_symbol(typed: int | None, on_us_keyboard: str | None) -> int | None:
    """A Latin letter is itself, wherever a layout puts it. Digits and other scripts go by their place."""
    if typed and typed < 0x80 and chr(typed).isalnum():
        return ord(chr(typed).lower())
    named = typed if typed and (typed < 0x80 or typed in _FUNCTION_KEYS) else None
    if on_us_keyboard and (on_us_keyboard.isdigit() or not named):
        return ord(on_us_keyboard)
    return named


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
