"""Controls in words, for text that tells the player what to press."""

import re
from collections.abc import Iterable

from pyglet.window import key, mouse

from frog.core.messages import capitalized, filled, joined, tr, tr_in
from frog.engine.input.bindings import Action, Click, Control, Key, Pad
from frog.engine.input.keymap import DEFAULT_KEYMAP, DEVICES, Device, Keymap

_CLICKS = {
    mouse.LEFT: tr("left click"),
    mouse.MIDDLE: tr("middle click"),
    mouse.RIGHT: tr("right click"),
    mouse.MOUSE4: tr("mouse button 4"),
    mouse.MOUSE5: tr("mouse button 5"),
}
_KEYS = {
    key.SPACE: tr("Space"),
    key.ENTER: tr("Enter"),
    key.ESCAPE: tr("Esc"),
    key.LSHIFT: tr("Left Shift"),
    key.RSHIFT: tr("Right Shift"),
    key.LCTRL: tr("Left Ctrl"),
    key.RCTRL: tr("Right Ctrl"),
    key.LALT: tr("Left Alt"),
    key.RALT: tr("Right Alt"),
    key.PAGEUP: tr("Page Up"),
    key.PAGEDOWN: tr("Page Down"),
    key.CAPSLOCK: tr("Caps Lock"),
    key.COMMA: tr("Comma"),
    key.PERIOD: tr("Period"),
    key.PAUSE: tr("Pause/Break"),
    key.LEFT: tr_in("key", "Left"),
    key.RIGHT: tr_in("key", "Right"),
    key.UP: tr_in("key", "Up"),
    key.DOWN: tr_in("key", "Down"),
    key.TAB: tr("Tab"),
    key.BACKSPACE: tr("Backspace"),
    key.DELETE: tr_in("key", "Delete"),
    key.INSERT: tr("Insert"),
    key.HOME: tr("Home"),
    key.END: tr("End"),
}
_PADS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "start": tr_in("gamepad", "Start"),
    "back": tr_in("gamepad", "Back"),
    "up": tr("D-pad up"),
    "down": tr("D-pad down"),
    "left": tr("D-pad left"),
    "right": tr("D-pad right"),
}
_UNBOUND = tr("(not set)")
_ACTIONS = {action.name.lower(): action for action in DEFAULT_KEYMAP.controls}
_FIELD = re.compile(rf"\{{(aim|{'|'.join(_ACTIONS)})(?::(mouse|keys|pad))?\}}")
_COLUMNS = dict(zip(("mouse", "keys", "pad"), DEVICES, strict=True))


def name_of(control: Control) -> str:
    if isinstance(control, Click):
        return _CLICKS.get(control.button, tr("mouse button {button}", button=control.button))
    if isinstance(control, Pad):
        return _PADS.get(control.name, control.name.title())
    if (symbol := control.symbol) in _KEYS:
        return _KEYS[symbol]
    if symbol < 256 and chr(symbol).isprintable():
        return chr(symbol).upper()
    name = str(key.symbol_string(symbol))
    if name.startswith("NUM_"):
        return tr("Num {key}", key=name.removeprefix("NUM_").replace("_", " ").title())
    return (
        name.replace("_", " ").title()
        if name.isupper()
        else tr("Key {number}", number=symbol >> 32 or symbol)
    )


def listed(controls: Iterable[Control]) -> str:
    return joined(", ", map(name_of, controls))


def spelled_out(text: str, keymap: Keymap = DEFAULT_KEYMAP, on_gamepad: bool = False) -> str:
    """`{fire}` becomes the main controls for it on the devices in hand, and `{fire:keys}` all of its keys.

    Anything else in braces stays as it is.
    """

    def words(field: re.Match[str]) -> str:
        if field[1] == "aim":
            found = tr("either stick") if on_gamepad else _aiming(keymap)
        elif field[2]:
            found = listed(keymap.on(_COLUMNS[field[2]], _ACTIONS[field[1]])) or _UNBOUND
        else:
            found = _main(keymap, _ACTIONS[field[1]], (Pad,) if on_gamepad else (Click, Key))
        return found

    fields = {field[0][1:-1]: words(field) for field in _FIELD.finditer(text)}
    if not fields:
        return text
    return capitalized(filled(text, **fields)) if _FIELD.match(text) else filled(text, **fields)


def _main(keymap: Keymap, action: Action, devices: Iterable[Device]) -> str:
    names = [name_of(control) for device in devices for control in keymap.on(device, action)[:1]]
    return (
        tr("{one} or {other}", one=names[0], other=names[1])
        if len(names) > 1
        else names[0]
        if names
        else _UNBOUND
    )


def _aiming(keymap: Keymap) -> str:
    left, right = (keymap.on(Key, action)[:1] for action in (Action.TURN_LEFT, Action.TURN_RIGHT))
    if left + right == [Key(key.LEFT), Key(key.RIGHT)]:
        return tr("mouse or arrow keys")
    return (
        tr("mouse, or {left} and {right}", left=listed(left), right=listed(right))
        if left and right
        else tr("mouse")
    )
