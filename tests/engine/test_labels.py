"""The placer by itself, with boxes for obstacles."""

import math
from random import Random

import numpy as np
import pytest
from PIL import ImageChops

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH

FRAME = 1 / 60
EVERYWHERE = [(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)]

pytestmark = pytest.mark.usefixtures("window")


def effects_avoiding(obstacles):
    """The list may be changed later, without warning."""
    from frog.engine.effects.effects import Effects

    return Effects(keep_clear=lambda _: obstacles)


def run(effects, seconds):
    for _ in range(round(seconds / FRAME)):
        effects.update(FRAME)
    return effects.labels.placed


def test_a_place_is_clear_and_none_much_nearer_is():
    from frog.engine.effects.placer import gap, nearest_place, touched
    from frog.engine.ui.plates import Box

    random = Random(1)
    for _ in range(40):
        crowd = np.array([(random.uniform(0, WIDTH), random.uniform(0, HEIGHT), 50, 50) for _ in range(90)])
        near = random.uniform(200, WIDTH - 200), random.uniform(200, HEIGHT - 100)
        box = nearest_place((90, 40), near, 150, crowd)
        assert not any(touched([box], crowd))
        assert gap(box, near) <= 150
        if not any(touched([Box(*near, 90, 40)], crowd)):
            assert box[:2] == near


def test_with_no_room_points_wait_a_moment_and_a_banner_waits_longer():
    obstacles = list(EVERYWHERE)
    effects = effects_avoiding(obstacles)
    effects.float_up("+30", (), 600, 400, (255, 0, 0))
    effects.announce("Faster!")
    assert run(effects, 1.5) == []
    obstacles.clear()
    assert [placed.face.lines[0].text for placed in run(effects, 0.3)] == ["Faster!"]


def test_a_label_is_gone_in_the_frame_that_something_lands_on_it_and_comes_back_elsewhere():
    from frog.engine.effects.placer import touched

    obstacles = []
    effects = effects_avoiding(obstacles)
    effects.announce("Faster!")
    obstacles.append(run(effects, 0.2)[0].box)
    (placed,) = run(effects, FRAME)
    assert not any(touched([placed.box], np.array(obstacles)))


def test_banners_take_turns():
    effects, seen = effects_avoiding([]), []
    for text in ("One", "Two", "Three"):
        effects.announce(text)
    for _ in range(60):
        seen += [[placed.face.lines[0].text for placed in run(effects, 0.1)]]
    assert list(dict.fromkeys(map(tuple, filter(None, seen)))) == [("One",), ("Two",), ("Three",)]
    assert seen[-1] == []


def test_a_big_combo_is_placed_a_label_a_frame():
    effects = effects_avoiding([])
    for index in range(6):
        effects.float_up("+100", ("Combo x2",), 150 + 190 * index, 400, (255, 0, 0))
    assert [len(run(effects, FRAME)) for _ in range(7)] == [1, 2, 3, 4, 5, 6, 6]


def test_a_hint_with_no_room_on_the_board_is_shown_whole_in_the_hud_beside_the_score(player):
    from frog.engine.ui.tips import hint_label

    text = (
        "Match three of a color. Reach the goal, then clear what is left. Two chains, two mouths. Good luck!"
    )
    effects, read = effects_avoiding(EVERYWHERE), []
    effects.labels.add(hint_label(text, 8))
    for _ in range(16):
        (placed,) = run(effects, 0.5)
        assert placed.box.y < HUD_HEIGHT
        assert placed.box.x + placed.box.width / 2 < 380
        player.app.canvas.render(1, effects.draw)
        read += player.app.canvas.texts
    assert " ".join(dict.fromkeys(read)) == text


@pytest.mark.parametrize("age", [0.13, 1.2])
def test_what_a_label_draws_stays_inside_its_box(player, age):
    from frog.engine.ui.tips import controls_label, hint_label

    effects = effects_avoiding([])
    effects.float_up("+12,480", ("Combo x4", "Gap shot x3"), 200, 500, (255, 0, 0))
    effects.announce("Jiggy Quay", details=("Difficulty 3", "Par 1:20"))
    effects.labels.add(hint_label("Two chains, two mouths. Watch them both!", 4))
    effects.labels.add(controls_label(["Aim: mouse", "Spit: click"], (900, 600)))
    assert len(run(effects, 0.1)) == 4
    bare, draw_menu = player.picture(), player.app.stack.top.draw
    for face in [face for placed in effects.labels.placed for face in placed.label.faces]:
        player.app.stack.top.draw = lambda on, face=face: (draw_menu(on), face.draw(on, 640, 360, age, 1))
        drawn = ImageChops.difference(player.picture(), bare).point(lambda level: 255 * (level > 12))
        left, top, right, bottom = drawn.getbbox()
        assert max(640 - left, right - 640) <= math.ceil(face.size[0] / 2)
        assert max(360 - top, bottom - 360) <= math.ceil(face.size[1] / 2)


def test_words_of_a_dark_color_are_lightened():
    from frog.engine.effects.words import legible
    from frog.engine.ui import style

    assert min(legible((255, 0, 0))) > 170
    assert legible(style.GOLD) == style.GOLD
