"""A seat's device and controls, in a few words."""

from typing import NamedTuple

from frog.core.game import Game
from frog.core.messages import capitalized, filled, joined, tr
from frog.engine.input.bindings import Action, Click, Gamepad, Key, Pad
from frog.engine.input.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, InputDevice, Keys, OneGamepad
from frog.engine.input.keymap import Device, Keymap
from frog.engine.input.prompts import name_of
from frog.modes import mode_of

_REMINDERS = {
    Action.TURN_LEFT: tr("Aim: {control}"),
    Action.FIRE: tr("Spit: {control}"),
    Action.SWAP: tr("Swap: {control}"),
    Action.LICK: tr("Lick: {control}"),
    Action.NEXT_PAD: tr("Hop: {control}"),
}
_HEADINGS = tr("Aim"), tr("Spit"), tr("Swap"), tr("Lick"), tr("Hop to a pad")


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
    return [
        filled(_REMINDERS[action], control=control)
        for action, control in _controls(device, keymap).items()
        if control and bindings.gives(action)
    ]


def controls_table(keymap: Keymap) -> list[tuple[str, ...]]:
    """For How to Play: a row of headings, and then a row for each action."""
    columns: list[tuple[str, ...]] = [("", *_HEADINGS, tr("Pause"))]
    for device, name, pause in (
        (LEFT_KEYS, sign_of(LEFT_KEYS).name, tr("Esc")),
        (RIGHT_KEYS, sign_of(RIGHT_KEYS).name, tr("Esc")),
        (MOUSE, tr("Mouse"), tr("Button at top left")),
        (OneGamepad(Gamepad()), tr("Gamepad"), "{pause:pad}"),
    ):
        columns.append((name, *map(capitalized, _controls(device, keymap).values()), pause))
    return list(zip(*columns, strict=True))


def _controls(device: InputDevice, keymap: Keymap) -> dict[Action, str]:
    """The main ones, by an action that a level must have for them to apply. Some may be empty."""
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
    buttons = {action: main(action) for action in (Action.FIRE, Action.SWAP, Action.LICK)}
    return {Action.TURN_LEFT: aim, **buttons, Action.NEXT_PAD: hop}
