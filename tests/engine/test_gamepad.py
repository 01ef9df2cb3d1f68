"""One gamepad, in the menus and in play."""

import math

import pytest

from frog.content.packs import catalog


@pytest.fixture
def pad(player):
    from tests.gamepad import FakePad

    return FakePad(player)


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


@pytest.mark.parametrize("order", [("leftx", "lefty"), ("lefty", "leftx")])
def test_the_aim_stays_when_a_stick_is_let_go_though_its_axes_arrive_one_at_a_time(player, pad, order):
    frog = player.play(catalog.shipped("classic")[0]).frog
    pad.push(leftx=70, lefty=70)
    pad.push(**dict.fromkeys(order, 0))
    assert math.degrees(frog.angle) == pytest.approx(45, abs=0.5)
