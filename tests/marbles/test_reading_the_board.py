"""The aim and the symbols can be seen on any board."""

import math

import numpy as np
import pytest

from frog import load_level, new_game
from frog.content.packs import catalog
from frog.core.geometry import HUD_HEIGHT, on_board
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.frog import Frog, Mount


@pytest.mark.parametrize("place", [(640, 360), (70, 650), (1200, 130)])
def test_the_crosshair_is_there_from_the_start_and_stays_on_the_aim_and_in_view(window, place):
    from frog.marbles.view.controls import AimingControls

    frog = Frog(place)
    controls = AimingControls(frog)

    def check():
        for aim in controls.take(0):
            Mount(place).aim(frog, aim.x, aim.y)
        x, y = controls.reticle
        assert on_board(x, y, -19)
        assert y > HUD_HEIGHT
        assert math.remainder(math.atan2(y - frog.y, x - frog.x) - frog.angle, math.tau) == pytest.approx(0)

    check()
    for degrees in range(0, 360, 15):
        controls.steer(math.radians(degrees))
        check()
    controls.point(-80, 300)  # In the bar beside a letterboxed board.
    check()
    controls.point(300, 300)
    assert controls.reticle == (300, 300)
    controls.reset()  # As a pause does.
    check()


def test_the_guide_has_light_and_dark_in_it_whatever_its_color(player):
    from frog.marbles.view.balls import draw_guide
    from frog.marbles.view.colors import bright

    level = load_level(next(path for path in catalog.shipped("adventure") if path.stem.endswith("snowflake")))
    frogs = [Frog((200 + 100 * index, 600)) for index in range(len(COLORS))]

    def picture(shown):
        def draw(canvas):
            canvas.board(level)
            for frog, color in zip(shown, COLORS, strict=False):
                draw_guide(canvas, frog, bright(color), 0)

        player.app.stack.top.draw = draw
        return np.asarray(player.picture().convert("L"), int)

    bare, guided = picture([]), picture(frogs)
    for frog in frogs:
        dots = np.s_[380:510, frog.x - 9 : frog.x + 9]
        changed = guided[dots][abs(guided[dots] - bare[dots]) > 10]
        assert (changed > 200).sum() > 80
        assert (changed < 70).sum() > 40


@pytest.mark.parametrize("mode", ["adventure", "classic"])
def test_a_high_contrast_symbol_stays_in_the_middle_of_a_moving_ball(player, mode):
    player.app.canvas.settings.high_contrast = True
    game = player.play(catalog.first_level(mode))
    player.wait(2)
    player.wait_for(lambda: mode == "adventure" or game.snake.sliding)
    for _ in range(3):
        player.wait(0.05)
        picture = player.picture()
        yellows = [ball for ball in game.balls if ball.color == "yellow" and not ball.hidden and ball.x > 60]
        assert yellows
        assert all(max(picture.getpixel((round(ball.x), round(ball.y)))) < 70 for ball in yellows)


def test_endless_has_a_hint_of_its_own(player):
    from frog.engine.mode_view import HudState
    from frog.modes.adventure.view.view import AdventureView

    game = new_game(load_level(catalog.first_level("adventure")), seed=1, variant="endless")
    view = AdventureView(game, HudState("Endless"))
    for _ in range(30):
        view.update(1 / 60)
    player.app.canvas.render(1, lambda canvas: view.draw(canvas, 0))
    assert game.objective.hint() in " ".join(player.app.canvas.texts)
    assert "never stop" in game.objective.hint()
