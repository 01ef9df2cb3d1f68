"""A real pyglet Controller, on a device whose controls we move ourselves."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
from pyglet.input.controller import Relation


class _Manager(ControllerManager):
    def get_controllers(self):
        return []


class FakePad(Device):
    def __init__(self, player):
        super().__init__(None, "Pad")
        self._player = player
        self._buttons = {name: Button(name) for name in ("a", "b", "start", "back", "dpdown", "dpright")}
        self._axes = {name: AbsoluteAxis(name, -100, 100) for name in ("leftx", "lefty")}
        self._axes["righttrigger"] = AbsoluteAxis("righttrigger", 0, 100)
        mapping = {name: Relation("button", index) for index, name in enumerate(self._buttons)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(self._axes)}
        self._controller, self._manager = Controller(self, mapping), _Manager()
        player.app.gamepads.listen(self._manager)
        self.plug("on_connect")

    def get_controls(self):
        return [*self._buttons.values(), *self._axes.values()]

    def tap(self, *names, wait=0.45):
        for name in names:
            self._buttons[name].value = True
            self._buttons[name].value = False
            self._player.wait(wait)

    def push(self, **values):
        for name, value in values.items():
            self._axes[name].value = value
        self._player.wait(0.25)

    def plug(self, event):
        self._manager.dispatch_event(event, self._controller)
