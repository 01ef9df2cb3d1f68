"""Controls in words, for text that tells the player what to press."""

import re
from collections.abc import Iterable

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Click, Control, Key, Pad
from frog.engine.input.keymap import DEFAULT_KEYMAP, DEVICES, Device, Keymap

_CLICKS = {
    mouse.LEFT: "left click",
    mouse.MIDDLE: "middle click",
    mouse.RIGHT: "right click",
    mouse.MOUSE4: "mouse button 4",
    mouse.MOUSE5: "mouse button 5",
}
_KEYS = {
    key.SPACE: "Space",
    key.ENTER: "Enter",
    key.ESCAPE: "Esc",
    key.LSHIFT: "Left Shift",
    key.RSHIFT: "Right Shift",
    key.LCTRL: "Left Ctrl",
    key.RCTRL: "Right Ctrl",
    key.LALT: "Left Alt",
    key.RALT: "Right Alt",
    key.PAGEUP: "Page Up",
    key.PAGEDOWN: "Page Down",
    key.CAPSLOCK: "Caps Lock",
    key.COMMA: "Comma",
    key.PERIOD: "Period",
}
_PADS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "up": "D-pad up",
    "down": "D-pad down",
    "left": "D-pad left",
    "right": "D-pad right",
}
_UNBOUND = "(not set)"
_ACTIONS = {action.name.lower(): action for action in DEFAULT_KEYMAP.controls}
_FIELD = re.compile(rf"\{{(aim|{'|'.join(_ACTIONS)})(?::(mouse|keys|pad))?\}}")
_COLUMNS = dict(zip(("mouse", "keys", "pad"), DEVICES, strict=True))


def name_of(control: Control) -> str:
    if isinstance(control, Click):
        return _CLICKS.get(control.button, f"mouse button {control.button}")
    if isinstance(control, Pad):
        return _PADS.get(control.name, control.name.title())
    if (symbol := control.symbol) in _KEYS:
        return _KEYS[symbol]
    if symbol < 256 and chr(symbol).isprintable():
        return chr(symbol).upper()
    name = str(key.symbol_string(symbol))
    return name.replace("_", " ").title() if name.isupper() else f"Key {symbol >> 32 or symbol}"


def listed(controls: Iterable[Control]) -> str:
    return ", ".join(map(name_of, controls))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelled_out(text: str, keymap: Keymap = DEFAULT_KEYMAP, on_gamepad: bool = False) -> str:
    """`{fire}` becomes the main controls for it on the devices in hand, and `{fire:keys}` all of its keys.

    Anything else in braces stays as it is.
    """

    def words(field: re.Match[str]) -> str:
        if field[1] == "aim":
            found = "either stick" if on_gamepad else _aiming(keymap)
        elif field[2]:
            found = listed(keymap.on(_COLUMNS[field[2]], _ACTIONS[field[1]])) or _UNBOUND
        else:
            found = _main(keymap, _ACTIONS[field[1]], (Pad,) if on_gamepad else (Click, Key))
        return found if field.start() else capitalized(found)

    return _FIELD.sub(words, text)


def _main(keymap: Keymap, action: Action, devices: Iterable[Device]) -> str:
    names = [name_of(control) for device in devices for control in keymap.on(device, action)[:1]]
    return f"{names[0]} or {names[1]}" if len(names) > 1 else names[0] if names else _UNBOUND


def _aiming(keymap: Keymap) -> str:
    left, right = (keymap.on(Key, action)[:1] for action in (Action.TURN_LEFT, Action.TURN_RIGHT))
    if left + right == [Key(key.LEFT), Key(key.RIGHT)]:
        return "mouse or arrow keys"
    return f"mouse, or {listed(left)} and {listed(right)}" if left and right else "mouse"
