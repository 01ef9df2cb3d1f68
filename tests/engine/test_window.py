import math
import threading

import numpy as np
import pyglet
import pytest
from PIL import Image

from benchmarks import probe
from frog.core.geometry import fitted_board
from tests.scenario import classic_fields, write_level


def test_a_button_released_outside_does_nothing(player, monkeypatch):
    exits = []
    monkeypatch.setattr(pyglet.app.event_loop, "exit", lambda: exits.append(True))
    x, y = player.button("Exit").box[:2]
    player.point(x, y)
    player.xdotool("mousedown", 1)
    player.point(900, 100)
    player.xdotool("mouseup", 1)
    assert not exits
    player.click(x, y)
    assert exits


def test_a_button_looks_different_in_each_state(player):
    x, y = player.button("Exit").box[:2]

    def face():
        return player.picture().getpixel((x - 100, y))

    faces = [face()]
    player.point(x, y)
    faces.append(face())
    player.key("Escape")
    faces.append(face())
    player.xdotool("mousedown", 1)
    faces.append(face())
    player.point(900, 100)
    player.xdotool("mouseup", 1)
    assert len(set(faces)) == 4


@pytest.mark.parametrize("size", [(800, 450), (1024, 768), (1600, 900), (1600, 600)])
def test_at_any_size_the_board_is_letterboxed_and_a_shot_goes_where_the_cursor_points(player, tmp_path, size):
    game = player.play(write_level(tmp_path, classic_fields("RYBG", tick=60)))
    player.resize(*size)
    player.click(900, 300)
    player.wait(2)
    assert game.frog.angle == pytest.approx(math.atan2(300 - 500, 900 - 330), abs=0.005)
    picture = player.picture()
    scale = min(size[0] / 1280, size[1] / 720)
    left, top, right, bottom = picture.getbbox()
    assert (right - left, bottom - top) == pytest.approx((1280 * scale, 720 * scale), abs=1)
    assert [player.ball_drawn_at(b.x, b.y, 60, picture) for b in game.balls] == [
        "red",
        "yellow",
        "blue",
        "green",
    ]


def test_f11_goes_fullscreen_and_back_without_turning_the_frog(player):
    player.choose("Start")
    player.point(900, 200)
    player.wait(0.1)
    angle = player.game.frog.angle
    player.key("F11")
    player.wait(0.1)
    player.xdotool("sleep", 0.05)
    player.wait(0.1)
    assert player.picture().getbbox() == (0, 50, 1600, 950)
    assert player.game.frog.angle == pytest.approx(angle, abs=0.5)
    player.key("F11")
    player.wait(0.1)
    assert player.picture().size == (1280, 720)


@pytest.mark.parametrize("paused", [False, True])
def test_the_board_is_drawn_as_it_was_painted(player, paused):
    from frog.modes.pictures import paint_board

    player.choose("Start")
    if paused:
        player.key("p")
    player.wait(2)
    painted = np.asarray(paint_board(player.game.level).image) * (0.55 if paused else 1)
    assert (np.abs(np.asarray(player.picture()) - painted.astype(int)).max(axis=2) <= 2).mean() > (
        0.4 if paused else 0.6
    )


def test_a_frame_takes_at_most_ten_draw_calls(player, monkeypatch):
    player.choose("Start")
    player.click(400, 170)
    player.wait(0.4)
    player.key("p")
    calls = []
    for module, name in probe.draw_functions():
        monkeypatch.setattr(module, name, lambda *_: calls.append(1))
    player.draw()
    assert 1 <= len(calls) <= 10


def test_text_goes_on_being_drawn_when_the_atlas_fills_up(player):
    def draw(canvas, text):
        canvas.brightness = 1
        canvas.text(text, 640, 360, 58)

    for number in range(200):
        player.app.canvas.render(
            1, lambda canvas, n=number: draw(canvas, f"A long line of large text, number {n}")
        )
    start = np.asarray(player.picture().crop((260, 270, 380, 310)))
    assert (start.min(axis=2) > 200).mean() > 0.15


def test_a_frame_with_more_text_than_the_atlas_holds_is_drawn_whole_and_the_next_is_sharp(
    player, monkeypatch
):
    def crowd(canvas):
        for number in range(12):
            canvas.text(str(number), 640, 360, 50)

    def huge(_text, pixels):
        return Image.new("RGBA", (round(20 * pixels),) * 2), 0, 0

    player.wait(0.3)
    before, canvas = player.picture(), player.app.canvas
    with monkeypatch.context() as patch:
        patch.setattr("frog.engine.text.fonts.render", huge)
        canvas.render(1, crowd)
    assert len(canvas.texts) == len(canvas.layers.top.quads) == 12
    assert np.abs(np.asarray(player.picture()).astype(int) - before).mean() < 0.05


def test_an_image_that_no_atlas_could_hold_ends_no_frame(player):
    canvas, tall = player.app.canvas, Image.new("RGB", (10, 20_000))
    canvas.render(1, lambda canvas: canvas.picture(tall, (0, 0), 10))
    assert "Exit" in player.texts


@pytest.mark.parametrize("size", [(1281, 721), (1283, 720), (1279, 722), (1366, 768), (321, 180)])
def test_a_window_of_nearly_the_boards_shape_has_no_bar(player, size):
    player.resize(*size)
    player.picture()  # Mesa enlarges its buffer only once a frame has been shown.
    assert player.picture().getbbox() == (0, 0, *size)
    player.point(640, 360)
    assert player.app.stack._pointer == pytest.approx((640, 360), abs=1.5 * 1280 / size[0])


def test_text_lies_on_whole_pixels_at_an_odd_size(player):
    from frog.engine.render.quads import IMAGE_VERTEX

    player.resize(1301, 900)
    canvas = player.app.canvas
    canvas.render(player.app.viewport.prepare(), lambda canvas: canvas.text("Sharp", 333, 555))
    quad = np.frombuffer(b"".join(canvas.layers.top.quads), IMAGE_VERTEX)
    corners = quad["pose"][:, :2] + quad["corner"][:, :2] * quad["pose"][:, 2:]
    pixels = corners * fitted_board(1301, 900) / (1280, 720)
    assert pixels == pytest.approx(pixels.round(), abs=0.01)


def test_the_first_frame_of_a_maximized_window_has_a_sharp_board(player, monkeypatch):
    from frog.modes.pictures import paint_board
    from frog.screens.scenery import menu_level

    monkeypatch.setattr("frog.engine.render.backdrop._JUMP_WAIT", 60)
    player.draw()
    player.resize(1600, 900)
    painted = np.asarray(paint_board(menu_level(), 1.25).image)
    assert (np.asarray(player.picture()) == painted).all(axis=2).mean() > 0.4


@pytest.mark.parametrize("frames_to_paint", [0, 60])
def test_dragging_the_window_larger_paints_one_ample_board_and_then_an_exact_one(
    player, monkeypatch, frames_to_paint
):
    from frog.engine.render.painted_board import PaintedBoard
    from frog.screens.scenery import menu_level

    backdrop, widths, may_finish = player.app.canvas.backdrop, [], threading.Event()

    def paint(_level, scale):
        widths.append(width := round(1280 * scale))
        may_finish.wait(60)
        return PaintedBoard(Image.new("RGB", (width, 1)), None, ())

    player.draw()
    monkeypatch.setattr(backdrop, "_paint", paint)
    for width in [*range(1290, 1500, 10), *[1490] * frames_to_paint]:
        backdrop.show(menu_level(), width / 1280, 1, (0, 0), patient=False)
    may_finish.set()
    while backdrop.repainting:
        backdrop.show(menu_level(), 1490 / 1280, 1, (0, 0), patient=False)
    assert sorted(widths) == [1290, 1490, 1600]
    assert backdrop._width == 1490
