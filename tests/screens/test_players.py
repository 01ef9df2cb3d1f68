import numpy as np
import pytest

from frog.engine.art import palettes, sprites
from frog.engine.input.bindings import Pad
from frog.engine.render.layers import Layer


def names(player):
    return [each.name for each in player.app.storage.players]


def press(player, *buttons):
    for button in buttons:
        player.app.stack.press(Pad(button))


def hue_at(picture, x, y):
    return "rgb"[np.asarray(picture)[y - 3 : y + 3, x - 3 : x + 3].mean((0, 1)).argmax()]


def test_a_typed_player_has_settings_and_a_color_of_their_own_and_is_there_after_a_restart(player):
    player.app.settings.music, player.app.settings.speed = 40, 50
    player.app.flow._services.apply_settings()
    player.key("Up", "Return", "Down", "Down")
    player.choose("New player")
    player.key("Return", *"fROGGY", "Return")
    assert "Another player has that name." in player.texts
    player.key("ctrl+a", *"Mia", "space", "B", "Return")
    player.choose("blue")
    assert (player.app.settings.music, player.app.settings.speed) == (40, 100)
    player.choose("Froggy")
    assert player.app.settings.speed == 50
    player.choose("Mia B")
    assert "Mia B" in player.launch().texts
    x, y = map(round, player.button("Players").box[:2])
    assert hue_at(player.picture(), x, y - 16) == "b"


def test_a_name_is_entered_with_a_gamepad_alone_or_a_mouse_alone(player):
    press(player, "up", "a", "down", "a", "right", "a", "a", "x", "down", "a", "start")
    player.choose("Rename")
    for label in ("ÀÑÜ", "АБВ", "Ж", "у", "к", "OK"):  # noqa: RUF001
        player.choose(label)
    assert names(player) == ["Froggy", "Жук"]
    player.choose("Rename")
    player.app.stack.top.type_text("蛙" * 20)
    assert "A name can have up to 16 characters." in player.texts
    player.key("Return")
    assert names(player) == ["Froggy", "蛙" * 16]


def test_deleting_asks_first_and_the_last_player_gives_way_to_a_new_one(player):
    storage = player.app.storage
    storage.offer("classic", "level", 100)
    storage.put_fields("settings", {"music": 10})
    storage.add_player("Bo")
    player.choose("Players")
    player.choose("Delete")
    player.key("Return")
    assert names(player) == ["Froggy", "Bo"]
    player.key("Return", "Right", "Return")
    player.wait(0.1)
    player.wait_for(lambda: storage.records)
    assert (names(player), player.app.settings.music) == (["Froggy"], 10)
    player.choose("Delete")
    player.choose("Delete player")
    assert (names(player), storage.records, player.app.settings.music) == (["Froggy"], {}, 100)


def test_a_flag_outlasts_a_switch_and_a_new_name_makes_a_player(player):
    from frog.app import App

    storage = player.app.storage
    storage.put_fields("settings", {"fullscreen": True, "music": 30})
    player.stop()
    player.app = App(player.window, muted=True, windowed=True, player="Bo")
    player.app.flow.menu()
    player.wait(0.3)
    player.choose("Players")
    player.choose("Froggy")
    assert (names(player), player.app.settings.music, player.window.fullscreen) == (
        ["Froggy", "Bo"],
        30,
        False,
    )


def test_frogs_of_two_colors_share_a_frame(player):
    from frog.marbles.rules.frog import Frog
    from frog.marbles.view.frog import FrogFigure

    def draw(canvas):
        for x, color in ((300, ""), (600, "red"), (900, "green")):
            FrogFigure(Frog((x, 400)), color).draw(canvas, None, 0)
        canvas.sprite(Layer.TOP, "life", 100, 100, 3)

    player.app.storage.describe_player(player.app.storage.player.id, color="blue")
    player.app.stack.top.draw = draw
    picture = player.picture()
    assert [hue_at(picture, *at) for at in ((300, 425), (600, 425), (900, 425), (100, 98))] == [*"brgb"]


@pytest.mark.parametrize("sprite", palettes.variants("blue"))
def test_a_color_replaces_the_green_and_leaves_whites_and_reds(sprite):
    drawn, blue = (np.asarray(sprites.load(name), int) for name in (sprite, f"{sprite}@blue"))
    solid = drawn[..., 3] > 200
    assert not (solid & (blue[..., 1] > blue[..., [0, 2]].max(axis=2) + 25)).any()
    kept = solid & ((drawn.min(axis=2) > 250) | (drawn[..., 0] > 2 * drawn[..., 1] + 50))
    assert np.abs(drawn - blue)[kept].max(initial=0) < 8
