"""The hand, the covers, the power-ups and the guide, as they are drawn."""

import pytest

from frog.rolling.features.powerups.marks import Marks
from frog.system.paths import RESOURCES
from tests.scenario import POWER_UPS, adventure_fields, click_on, write_level


@pytest.mark.parametrize("how", ["click 3", "key Tab"])
def test_a_swap_shows_in_the_mouth_and_on_the_back(player, tmp_path, how):
    player.play(write_level(tmp_path, adventure_fields("____BYYRRYB", shots="RB")))
    player.point(400, 100)
    player.xdotool(*how.split())
    player.wait(0.6)
    assert (player.ball_drawn_at(400, 535, 44), player.ball_drawn_at(400, 620, 26)) == ("blue", "red")


def test_a_bridge_and_a_tunnel_hide_the_balls_under_them(player, tmp_path):
    loop = [[26, 300], [800, 300], [800, 100], [400, 100], [400, 500]]
    fields = adventure_fields("___R____B____Y", points=loop, tunnels=[[0.3, 0.37]], frog=[900, 600])
    game = player.play(write_level(tmp_path, fields))
    player.wait(2)
    picture = player.picture()
    assert [player.ball_drawn_at(ball.x, ball.y, 44, picture) for ball in game.balls] == ["red", None, None]


@pytest.mark.parametrize("power", POWER_UPS)
def test_each_power_up_is_marked_heard_and_named(player, tmp_path, power):
    from frog.rolling.view.features.powerups.marks import power_view

    game = player.play(write_level(tmp_path, adventure_fields("____RRGBYRGBYPW", shots="R", speed=0.01)))
    player.wait(1.5)
    timers = 880, 0, 1100, 64
    plain = player.picture()
    game.feature(Marks).mark(game.chains[0].segments[0].tail, power)
    player.wait(0.5)
    marked = player.picture()
    ball = game.balls[0]
    badge = round(ball.x), round(ball.y - game.level.ball_size / 2 - 15)
    assert marked.getpixel(badge) != plain.getpixel(badge)
    assert player.ball_drawn_at(ball.x, ball.y, game.level.ball_size, marked) == ball.color
    assert marked.crop(timers) != plain.crop(timers)
    click_on(player, 0)
    player.wait_for(lambda: power_view(power).sound in player.heard)
    player.wait(0.05)  # Labels are placed one a frame.
    assert any(text.lower().startswith(power) for text in player.texts)


@pytest.mark.parametrize("power", POWER_UPS)
def test_each_power_up_has_its_icon_its_sound_and_its_line_of_help(player, power):
    from frog.rolling.view.features.powerups.marks import power_view

    view = power_view(power)
    assert view.icon in player.app.canvas.atlas
    assert (RESOURCES / "sound" / f"{view.sound}.ogg").exists()
    player.choose("How to Play")
    player.choose("Power-ups")
    assert any(text.startswith(f"{view.name}: ") for text in player.texts)


@pytest.mark.parametrize(("opening", "shown"), [("R", True), ("RBYG" * 4, False)])
def test_the_guide_shows_a_rebound_only_if_no_ball_is_in_the_way(
    player, tmp_path, monkeypatch, opening, shown
):
    player.play(write_level(tmp_path, adventure_fields(opening, walls=[[[200, 120], [600, 120]]])))
    player.point(400, 120)
    player.wait(0.1)
    sprites = []
    monkeypatch.setattr(player.app.canvas, "sprite", lambda _, name, *__, **___: sprites.append(name))
    player.draw()
    assert ("guide-corner" in sprites) == shown
