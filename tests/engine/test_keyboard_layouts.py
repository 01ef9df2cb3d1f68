"""Keys are sent by their X11 codes, as a keyboard does, so that the layout decides what they type."""

import sys
from types import SimpleNamespace

import pytest
from pyglet.window import key

from frog.engine.input.bindings import Key
from frog.system import pyglet_patches

CTRL, SHIFT, TAB = 37, 50, 23
DIGITS = {10: key._1, 11: key._2, 12: key._3, 13: key._4, 14: key._5}
QWERTY = {33: key.P, 38: key.A, 39: key.S, 40: key.D, 43: key.H, 52: key.Z, 29: key.Y}
LAYOUTS = {
    **dict.fromkeys(["us", "ru", "gr", "il", "ara", "th", "ru,us"], QWERTY),
    "fr": {33: key.P, 24: key.A, 39: key.S, 40: key.D, 25: key.Z, 29: key.Y},
    "cz": QWERTY | {52: key.Y, 29: key.Z},
    "us(dvorak)": {27: key.P, 38: key.A, 47: key.S, 43: key.D, 61: key.Z, 28: key.Y, 52: key.SEMICOLON},
}


def test_letters_digits_and_tab_are_the_same_keys_on_any_layout_and_with_any_modifier(player, keyboard):
    pressed, released = [], []
    player.app.stack.press, player.app.stack.release = pressed.append, released.append
    for layout, letters in LAYOUTS.items():
        keyboard(layout)
        keys = letters | DIGITS | {TAB: key.TAB}
        player.key(*keys)
        assert (layout, pressed) == (layout, [Key(symbol) for symbol in keys.values()])
        assert released == pressed
        player.xdotool("keydown", CTRL, "keydown", SHIFT)
        pressed.clear()
        player.key(*keys)
        assert (layout, pressed) == (layout, [Key(symbol, ctrl=True, shift=True) for symbol in keys.values()])
        player.xdotool("keyup", SHIFT, "keyup", CTRL)
        pressed.clear()
        released.clear()


@pytest.mark.parametrize(
    ("code", "named", "symbol"),
    [(0x01, None, key.S), (0x12, key.AMPERSAND, key._1), (0x0D, key.Z, key.Z), (0x30, key.TAB, key.TAB)],
    ids=["Russian", "AZERTY digit", "AZERTY letter", "Tab"],
)
def test_on_macos_a_key_goes_by_its_code_where_pyglet_has_no_good_name(monkeypatch, code, named, symbol):
    view = SimpleNamespace(getSymbol=lambda _: named)
    monkeypatch.setitem(sys.modules, "pyglet.window.cocoa.pyglet_view", view)
    monkeypatch.delitem(sys.modules, "pyglet.window.xlib", raising=False)
    pyglet_patches.name_keys_on_any_layout.__wrapped__()
    assert view.getSymbol(SimpleNamespace(keyCode=lambda: code)) == symbol
