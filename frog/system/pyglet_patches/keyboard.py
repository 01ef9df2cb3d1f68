"""Keys and the clipboard."""

import sys
from ctypes import byref
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow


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
