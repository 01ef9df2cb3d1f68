import math

import pytest

from frog.engine.input.bindings import Action, Pad
from frog.engine.input.keymap import DEFAULT_KEYMAP
from tests.rolling.test_controls import PADS, RAIL, UP, pad, play, sent  # noqa: F401

# ruff: noqa: F811

ONE_BALL = [{"points": [[20, 120], [1260, 120]], "opening": "_" * 14 + "R"}]


def open_controls(player):
    for label in ("Settings", "Controls", "Change"):
        player.choose(label)


def test_controls_that_are_changed_in_a_pause_work_at_once_and_are_the_ones_taught(player, play):
    game = play(**PADS)
    player.key("p")
    open_controls(player)
    player.key("Return", "h")
    assert '"Spit, or leap" is now H. "Hint" is now Space.' in player.texts
    player.choose("Swap: Mouse")
    player.click(640, 200)
    player.choose("Pause: Keyboard")
    player.key("Return", "Escape", "Escape")
    player.choose("How to Play")
    assert {"H", "Enter"} <= set(player.texts)
    player.key("Escape")
    player.choose("Continue")
    player.key("space", "p", "h")
    player.click(640, 200)
    player.click(1000, 400)
    player.wait(0.6)
    assert (sent(player), game.frog.x) == (["Fire", "Swap", "Hop"], 1000)
    player.key("Return")
    assert player.scene == "PauseScene"
    player.launch().choose("Start")
    assert "Spit: right click or H" in player.texts
    player.app.stack.press(Pad("y"))
    player.wait(1)
    assert "Spit: A" in player.texts


def test_waiting_cancels_a_reserved_key_is_refused_and_reset_brings_all_back(player):
    open_controls(player)
    player.key("Return")
    player.wait(5.1)
    player.key("Return", "Escape", "Return", "1")
    assert "1 is kept for something else. Choose another." in player.texts
    assert player.app.settings.controls == {}
    player.key("Return", "j")
    assert player.app.settings.controls
    player.choose("Reset")
    player.choose("Reset all")
    assert player.launch().app.settings.controls == {}


def test_a_button_turns_the_frog_only_while_it_is_held_and_a_slow_stick_takes_its_time(player, play, pad):
    player.app.settings.controls = DEFAULT_KEYMAP.rebound(Action.TURN_LEFT, Pad("y")).saved()
    player.app.settings.stick_speed = 20
    frog = play().frog
    pad.push(leftx=100)
    assert frog.angle == pytest.approx(UP + 0.8, abs=0.05)
    player.wait(0.5)
    assert frog.angle == pytest.approx(0, abs=0.001)
    pad.push(leftx=0)
    pad.push(y=True)
    pad.push(y=False)
    turned = frog.angle
    player.wait(0.2)
    assert frog.angle == turned < -0.5


@pytest.mark.parametrize("mount", [{}, RAIL])
def test_aim_assist_draws_keys_part_of_the_way_to_a_ball_and_leaves_the_mouse_alone(player, play, mount):
    misses = []
    for player.app.settings.aim_assist in (False, True):
        game = play(ONE_BALL, **mount)
        frog, (ball,) = game.frog, game.balls

        def miss(frog=frog, ball=ball):
            player.wait(0.6)
            return (ball.x - frog.x) * math.sin(frog.angle) - (ball.y - frog.y) * math.cos(frog.angle)

        player.point(ball.x + 25, ball.y)
        misses.append(miss())
        player.xdotool("keydown", "Right")
        player.wait(1 / 60)
        player.xdotool("keyup", "Right")
        misses.append(miss())
    mouse, keys, assisted_mouse, assisted_keys = misses
    assert assisted_mouse == mouse
    assert 0.3 < assisted_keys / keys < 0.6
