"""The lick, the hop and the rail, with each device alone, by real X events and pyglet's gamepad events."""

import math

import pytest

from tests.scenario import write_level

TOP = {"points": [[20, 120], [1260, 120]], "opening": "RGBY" * 6}
BOTTOM = {"points": [[20, 680], [1260, 680]], "opening": "RGBY" * 6}
PADS = {"pads": [[300, 400], [1000, 400]]}
RAIL = {"rail": [[1100, 400], [200, 400]]}
UP, DOWN = -math.pi / 2, math.pi / 2


@pytest.fixture
def play(player, tmp_path):
    def play(tracks=(TOP,), **fields):
        board = {"mode": "adventure", "frog": [640, 400], "speed": 0, "goal": 0, "shots": "RGBY" * 3}
        game = player.play(write_level(tmp_path, board | {"tracks": tracks} | fields))
        player.point(640, 200)
        player.wait(0.05)
        return game

    return play


@pytest.fixture
def pad(player):
    from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
    from pyglet.input.controller import Relation

    names = "a", "y", "start", "leftshoulder", "rightshoulder", "dpup", "dpleft"
    controls = {name: Button(name) for name in names}
    mapping = {name: Relation("button", index) for index, name in enumerate(names)}
    for index, name in enumerate(("leftx", "lefty", "rightx", "righty")):
        controls[name], mapping[name] = AbsoluteAxis(name, -100, 100), Relation("axis", index)

    class Pad(Device):
        def get_controls(self):
            return list(controls.values())

        def tap(self, name):
            controls[name].value = True
            self.push(**{name: False})

        def push(self, **values):
            for name, value in values.items():
                controls[name].value = value
            player.wait(0.4)

    device = Pad(None, "Pad")
    player.app.gamepads.on_connect(Controller(device, mapping))
    return device


def sent(player):
    """The commands so far, aims aside."""
    names = (type(command).__name__ for _, command in player.app.stack.scenes[0]._attempt.log)
    return [name for name in names if name not in ("Aim", "Hold")]


def hold(player, key, seconds):
    player.xdotool("keydown", key)
    player.wait(seconds)
    player.xdotool("keyup", key)
    player.wait(0.02)


def test_every_device_licks(player, play, pad):
    game = play(tongue=True)
    player.click(640, 200, button=2)
    player.wait(0.5)
    assert len(game.balls) == 23
    player.key("Up", "w")
    pad.tap("y")
    pad.tap("dpup")
    pad.push(lefty=-100)
    pad.push(dpleft=True, dpup=True)  # A thumb that rolls.
    assert sent(player) == ["Lick"] * 5


def test_a_right_click_swaps_and_a_hold_swaps_back_and_licks(player, play):
    game = play(tongue=True)
    player.click(640, 200, button=3)
    player.wait(0.5)
    assert sent(player) == ["Swap"]
    spare = game.upcoming[0]
    player.xdotool("mousedown", 3)
    player.wait(0.8)
    player.xdotool("mouseup", 3)
    assert sent(player)[1:] == ["Swap", "Swap", "Lick"]
    assert (game.upcoming[0], len(game.balls)) == (spare, 23)
    player.xdotool("mousedown", 3, "click", "--delay", 0, 1)
    player.wait(0.5)
    player.xdotool("mouseup", 3)
    assert sent(player)[4:] == ["Swap", "Fire"]


def test_a_level_without_the_mechanics_keeps_the_usual_controls(player, play, pad):
    play()
    player.key("Up", "2", "q")
    player.xdotool("mousedown", 3)
    pad.tap("rightshoulder")
    player.xdotool("mouseup", 3)
    assert sent(player) == ["Swap", "Fire"]
    player.click(640, 200, button=2)
    assert player.scene == "PauseScene"


def test_a_click_on_another_pad_hops_and_on_its_own_fires(player, play):
    game = play(**PADS)
    player.click(320, 380)
    player.wait(0.15)
    player.click(320, 380)
    player.wait(0.4)
    assert (game.frog.x, sent(player)) == (300, ["Hop"])
    player.click(320, 380)
    player.wait(0.05)
    assert sent(player) == ["Hop", "Fire"]


def test_keys_and_shoulders_hop_and_the_aim_holds_its_direction(player, play, pad):
    game = play(**PADS)
    hold(player, "Right", 0.2)
    angle, visited = game.frog.angle, []
    for key in ("3", "5", "e", "q", "q"):
        player.key(key)
        player.wait(0.3)
        visited.append(game.frog.x)
    for shoulder in ("leftshoulder", "rightshoulder"):
        pad.tap(shoulder)
        visited.append(game.frog.x)
    assert visited == [1000, 1000, 640, 1000, 300, 640, 300]
    assert game.frog.angle == pytest.approx(angle, abs=0.001)
    assert set(sent(player)) == {"Hop"}


@pytest.mark.parametrize("ends", [RAIL["rail"], RAIL["rail"][::-1]])
def test_the_mouse_and_the_keys_slide_the_frog_whichever_way_the_rail_runs(player, play, ends):
    frog = play(rail=ends).frog
    player.point(400, 600)
    player.wait(0.05)
    assert (frog.x, frog.y, frog.angle) == pytest.approx((400, 400, UP), abs=1)
    hold(player, "Right", 0.07)
    assert 404 < frog.x < 414
    hold(player, "Right", 0.7)
    assert frog.x > 800
    place = frog.x
    for _ in range(2):  # The mouse has not moved, and must not take the frog back.
        player.key("p")
        player.wait(0.5)
    assert frog.x == place
    hold(player, "Left", 1.2)
    hold(player, "Right", 0.07)
    assert 204 < frog.x < 214


def test_a_stick_slides_by_how_far_it_is_pushed_and_stops_when_let_go(player, play, pad):
    frog = play(**RAIL).frog
    pad.push(leftx=40)
    gently = frog.x - 640
    pad.push(leftx=-100, rightx=2)
    assert 10 < gently < 40
    assert frog.x < 340
    place = frog.x
    pad.push(leftx=0)
    pad.push(lefty=95, leftx=30)
    assert (frog.x, frog.angle) == pytest.approx((place, UP))


def test_between_two_tracks_every_device_turns_the_frog_round(player, play, pad):
    frog = play((TOP, BOTTOM), **RAIL).frog
    turns = (
        lambda: player.point(640, 600),
        lambda: player.key("q"),
        lambda: player.key("e"),
        lambda: pad.tap("rightshoulder"),
        lambda: pad.push(lefty=100),
        lambda: pad.push(lefty=-100),
    )
    for turn, angle in zip(turns, (DOWN, UP) * 3, strict=True):
        turn()
        player.wait(0.05)
        assert (frog.x, frog.angle) == pytest.approx((640, angle), abs=1)
    assert not sent(player)


def test_a_stunned_frog_does_not_jump_when_it_comes_round(player, play):
    game = play(**RAIL)
    game.shooter.stunned = 60
    hold(player, "Right", 0.4)
    player.wait(0.3)
    assert game.frog.x == pytest.approx(640, abs=1)
