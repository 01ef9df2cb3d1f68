"""A real pyglet Controller, on a device whose controls we move ourselves."""

import math

import pytest

from frog.content.packs import catalog


@pytest.fixture
def pad(player):
    from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
    from pyglet.input.controller import Relation

    buttons = {name: Button(name) for name in ("a", "b", "start", "back", "dpdown", "dpright")}
    axes = {name: AbsoluteAxis(name, -100, 100) for name in ("leftx", "lefty")}
    axes["righttrigger"] = AbsoluteAxis("righttrigger", 0, 100)

    class Pad(Device):
        def get_controls(self):
            return [*buttons.values(), *axes.values()]

        def tap(self, *names):
            for name in names:
                buttons[name].value = True
                buttons[name].value = False
                player.wait(0.45)

        def push(self, **values):
            for name, value in values.items():
                axes[name].value = value
            player.wait(0.25)

        def plug(self, event):
            manager.dispatch_event(event, controller)

    class Manager(ControllerManager):
        def get_controllers(self):
            return []

    mapping = {name: Relation("button", index) for index, name in enumerate(buttons)}
    mapping |= {name: Relation("axis", index) for index, name in enumerate(axes)}
    device, manager = Pad(None, "Pad"), Manager()
    controller = Controller(device, mapping)
    player.app.gamepads.listen(manager)
    device.plug("on_connect")
    return device


def test_a_gamepad_alone_goes_from_the_menu_into_a_game_and_back(player, pad):
    pad.push(lefty=100)
    pad.push(lefty=45)
    pad.push(lefty=100)
    pad.push(lefty=0)
    pad.tap("a", "a", "a", "b")  # The last skips the story.
    game = player.game
    assert game.level.name == "First Ripple"
    pad.push(leftx=70, lefty=-70)
    assert game.frog.angle == pytest.approx(-math.pi / 4, abs=0.01)
    pad.push(leftx=0, lefty=0, righttrigger=60)
    pad.push(righttrigger=100)
    pad.tap("a", "b")
    assert (player.heard.count("spit"), player.heard.count("swap")) == (2, 1)
    pad.tap("start")
    assert player.scene == "PauseScene"
    pad.tap("dpdown", "dpdown", "a", "dpright", "b", "dpdown", "dpdown", "a", "b")
    assert player.scene == "MenuScene"


def test_unplugging_pauses_the_mouse_works_and_plugging_in_again_does_not_double_a_press(player, pad):
    pad.tap("a")
    pad.plug("on_disconnect")
    player.wait(0.5)
    assert {"Paused", "A gamepad was unplugged."} <= set(player.texts)
    player.choose("Continue")
    pad.plug("on_connect")
    pad.tap("start")
    assert player.scene == "PauseScene"


def test_back_asks_for_a_hint_in_a_puzzle(player, pad):
    player.play(catalog.shipped("puzzle")[0])
    pad.tap("back")
    player.wait_for(lambda: player.game.objective.hints == 1)
