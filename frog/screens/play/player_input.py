"""One person's device, joined to their frog's controls."""

from collections.abc import Hashable

from frog.core.game import Command, for_player
from frog.core.geometry import Point
from frog.engine.input.bindings import Action, Bindings, Click, Control, Gamepad, Pad, Rows
from frog.engine.input.controls import Controls
from frog.engine.input.defaults import LEFT_CLICK
from frog.engine.input.devices import EVERY_DEVICE, InputDevice
from frog.engine.input.gamepads import furthest
from frog.engine.input.keymap import Keymap
from frog.saves.settings import Settings


class PlayerInput:
    def __init__(self, controls: Controls, player: int = 0) -> None:
        self.controls, self.player = controls, player
        self._bindings = Bindings()
        self._tilts: dict[Gamepad, Point] = {}

    @property
    def device(self) -> InputDevice:
        return EVERY_DEVICE

    def set_up(self, keymap: Keymap, settings: Settings, more: Rows) -> None:
        self.controls.stick_speed, self.controls.is_assisted = settings.stick_speed / 100, settings.aim_assist
        self._bindings = self.controls.bindings(self.device.keymap(keymap)).extended(more)

    def action(self, control: Control) -> Hashable:
        action = self._bindings.action(control)
        if is_left_click(control) and (action is Action.FIRE or self.controls.claims_click):
            return Action.CLICK
        return action

    def release(self, control: Control) -> None:
        self.controls.action_up(self._bindings.action(control))

    def point(self, x: float, y: float) -> None:
        if self.device.has(LEFT_CLICK):
            self.controls.point(x, y)

    def tilt(self, x: float, y: float, gamepad: Gamepad) -> None:
        if self.device.has(Pad("leftstick", gamepad)):
            self._tilts[gamepad] = x, y
            self.controls.tilt(*furthest(self._tilts.values()))

    def reset(self) -> None:
        self._tilts.clear()
        self.controls.reset()

    def take(self, seconds: float) -> list[Command]:
        return for_player(self.player, self.controls.take(seconds))


def is_left_click(control: Control) -> bool:
    """With Shift or without."""
    return isinstance(control, Click) and control.button == LEFT_CLICK.button
