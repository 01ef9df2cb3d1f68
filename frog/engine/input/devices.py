"""What one person plays with, where several share the screen."""

from collections.abc import Mapping
from dataclasses import dataclass

from frog.engine.input.bindings import Action, Bindings, Click, Control, Gamepad, Key, Pad
from frog.engine.input.defaults import IN_PLAY, LEFT_HALF, MENUS, PAD_NUMBERS, RIGHT_HALF
from frog.engine.input.keymap import Keymap
from frog.system.pyglet_patches import key_in_place_of

_HALVES: tuple[Mapping[Action, tuple[int, ...]], ...] = LEFT_HALF, RIGHT_HALF


@dataclass(frozen=True)
class InputDevice:
    """By itself it is all of them together, for somebody who plays alone."""

    @property
    def is_plugged_in(self) -> bool:
        return True

    def has(self, control: Control) -> bool:
        return True

    def keymap(self, players_own: Keymap) -> Keymap:
        return players_own


@dataclass(frozen=True)
class Mouse(InputDevice):
    def has(self, control: Control) -> bool:
        return isinstance(control, Click)


@dataclass(frozen=True)
class OneGamepad(InputDevice):
    gamepad: Gamepad

    @property
    def is_plugged_in(self) -> bool:
        return self.gamepad.is_plugged_in

    def has(self, control: Control) -> bool:
        return isinstance(control, Pad) and control.gamepad is self.gamepad


@dataclass(frozen=True)
class Keys(InputDevice):
    halves: tuple[int, ...]  # Of the keyboard: 0 is the left, and 1 the right.

    def has(self, control: Control) -> bool:
        numbers = [keys[half] for keys in PAD_NUMBERS for half in self.halves]
        others = [each for action in IN_PLAY for each in self.keys_for(action)]
        return isinstance(control, Key) and Key(control.symbol) in numbers + others

    def keymap(self, players_own: Keymap) -> Keymap:
        return Keymap({action: self.keys_for(action) for action in IN_PLAY})

    def keys_for(self, action: Action) -> tuple[Key, ...]:
        return tuple(
            Key(key_in_place_of(symbol)) for half in self.halves for symbol in _HALVES[half].get(action, ())
        )


EVERY_DEVICE, MOUSE = InputDevice(), Mouse()
LEFT_KEYS, RIGHT_KEYS, ALL_KEYS = Keys((0,)), Keys((1,)), Keys((0, 1))


def shared_menus() -> Bindings:
    """The left half of the keyboard has no arrows, so the keys that play there also move the focus."""
    moves = {
        Action.UP: Action.LICK,
        Action.DOWN: Action.SWAP,
        Action.LEFT: Action.TURN_LEFT,
        Action.RIGHT: Action.TURN_RIGHT,
    }
    return Bindings({move: LEFT_KEYS.keys_for(action) for move, action in moves.items()}, MENUS)


def device_of(control: Control) -> InputDevice | None:
    """None for a key that is in neither half."""
    if isinstance(control, Pad):
        return OneGamepad(control.gamepad)
    return next((device for device in (MOUSE, LEFT_KEYS, RIGHT_KEYS) if device.has(control)), None)
