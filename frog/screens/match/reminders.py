"""A seat's device and controls, in a few words."""

from typing import NamedTuple

from frog.core.game import Game
from frog.core.messages import joined, tr
from frog.engine.input.bindings import Action, Click, Key, Pad
from frog.engine.input.devices import LEFT_KEYS, InputDevice, Keys, OneGamepad
from frog.engine.input.keymap import Device, Keymap
from frog.engine.input.prompts import name_of
from frog.modes import mode_of


class DeviceSign(NamedTuple):
    name: str
    icon: str
    facing: int = 1  # With -1, the icon is mirrored.


def sign_of(device: InputDevice) -> DeviceSign:
    if isinstance(device, OneGamepad):
        return DeviceSign(tr("Gamepad {number}", number=device.gamepad.number), "gamepad")
    if not isinstance(device, Keys):
        return DeviceSign(tr("Mouse"), "mouse")
    if device == LEFT_KEYS:
        return DeviceSign(tr("Left-hand keys"), "keyboard-half")
    return DeviceSign(tr("Right-hand keys"), "keyboard-half", -1)


def controls_on(player: Game, device: InputDevice, keymap: Keymap) -> list[str]:
    """A line for each thing that this one of a game's `players` can do."""
    bindings = mode_of(player.level).frontend.controls(player).bindings(keymap)
    return [line for action, line in _lines(device, keymap).items() if bindings.gives(action)]


def _lines(device: InputDevice, keymap: Keymap) -> dict[Action, str]:
    """Each line, by an action that a level must have for it to apply. An action with no control has none."""
    kind: Device = Pad if isinstance(device, OneGamepad) else Key if isinstance(device, Keys) else Click
    keymap = device.keymap(keymap)

    def main(*actions: Action) -> str:
        names = [name_of(control) for action in actions for control in keymap.on(kind, action)[:1]]
        return joined(" / ", names) if names else ""

    aim, hop = main(Action.TURN_LEFT, Action.TURN_RIGHT), main(Action.PREVIOUS_PAD, Action.NEXT_PAD)
    if kind is Pad:
        aim = tr("either stick")
    elif kind is Click:
        aim, hop = tr("mouse"), tr("click a pad")
    fire, swap, lick = main(Action.FIRE), main(Action.SWAP), main(Action.LICK)
    lines = {
        Action.TURN_LEFT: aim and tr("Aim: {control}", control=aim),
        Action.FIRE: fire and tr("Spit: {control}", control=fire),
        Action.SWAP: swap and tr("Swap: {control}", control=swap),
        Action.LICK: lick and tr("Lick: {control}", control=lick),
        Action.NEXT_PAD: hop and tr("Hop: {control}", control=hop),
    }
    return {action: line for action, line in lines.items() if line}
