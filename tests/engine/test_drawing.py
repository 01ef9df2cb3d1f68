"""What makes frames cheap must not change what they show. Calls are counted here, and never timed."""

import math
from functools import partial

import numpy as np
import pytest

from benchmarks import probe, scenes
from frog import load_level
from frog.content.packs import catalog
from frog.rolling.rules.emitter import BIRTHPLACE
from frog.screens.scenery import menu_level


@pytest.mark.parametrize("name", ["3-5-braid", "3-6-three-gators", "2-2-grand-stair"])
def test_the_tables_put_a_ball_where_the_rules_do(window, name):
    from frog.rolling.view.track_tables import SIZE, TrackTables

    course = load_level(next(path for path in catalog.shipped("adventure") if path.stem == name)).course
    tables = TrackTables(course)
    for index, track in enumerate(course.tracks):
        distances = np.linspace(BIRTHPLACE + 0.1, track.length - 0.6, 700)
        for distance, x, y, _, size, heading, elevation in zip(
            distances, *tables.at(tables.start_of(index), distances), strict=True
        ):
            assert (x, y) == pytest.approx(track.point(distance))
            assert abs(math.remainder(heading - track.heading(distance), math.tau)) < 0.02
            assert (size, elevation) == (1, course.elevation(index, distance))
        outside = np.array([-300, -1, track.length + 0.6])
        assert not tables.at(tables.start_of(index), outside)[SIZE].any()


def test_a_crowd_takes_no_more_draw_calls_and_leaves_nothing_behind(player, monkeypatch):
    calls = []
    for module, name in probe.draw_functions():
        monkeypatch.setattr(module, name, lambda *given: calls.append(given[1]))

    def quads_in_each_call(scene):
        scenes.SCENES[scene](player.app)()
        player.wait(0.05)
        calls.clear()
        player.draw()
        return [indices // 6 for indices in calls]

    few, many = quads_in_each_call("250 balls"), quads_in_each_call("2,000 balls, 10,000 particles")
    assert len(few) == len(many) <= 8
    assert sum(many) > 12_000
    assert quads_in_each_call("250 balls") == few


def test_a_frame_made_from_cached_parts_is_the_frame_drawn_afresh(player):
    player.play(catalog.shipped("adventure")[7], bot="expert", seed=1)
    for _ in range(6):
        player.wait(3.1)
        player.draw()
        kept, texts = player.picture(), player.texts
        player.app.canvas._cached.clear()
        assert player.picture().tobytes() == kept.tobytes()
        assert player.texts == texts


def test_the_baseline_draws_the_same_picture(player):
    player.play(catalog.shipped("adventure")[0], bot="expert", seed=1)
    player.wait(4)
    batched = player.picture()
    probe.draw_one_sprite_at_a_time(player.app)
    assert player.picture().tobytes() == batched.tobytes()


def test_the_first_bomb_and_combo_find_their_art_and_words_ready(player, monkeypatch):
    from frog.engine.art import sprites
    from frog.engine.text import fonts

    mark = scenes.SCENES["Every effect"](player.app)
    player.draw()
    while player.app.canvas.chores:
        player.app.canvas.do_chore()
    player.wait(0.1)
    player.draw()
    late, load, render = [], sprites.load, fonts.render
    monkeypatch.setattr(sprites, "load", lambda name: (late.append(name), load(name))[1])
    monkeypatch.setattr(fonts, "render", lambda *given: (late.append(given), render(*given))[1])
    said = set()
    for _ in range(60):
        mark()
        player.wait(0.1)
        player.draw()
        said.update(player.texts)
    assert player.game.score > 500
    assert {"Bomb!", "Combo x2"} <= said
    assert late == []


@pytest.mark.parametrize("size", [(1001, 803), (1203, 401)])
def test_what_flies_off_the_board_never_shows_in_the_bars(player, size):
    player.resize(*size)
    scenes.SCENES["2,000 balls, 10,000 particles"](player.app)()
    player.wait(0.2)
    lit = player.picture().getbbox()
    left, bottom, width, height = player.app.viewport.bounds
    assert lit == (left, size[1] - bottom - height, left + width, size[1] - bottom)


@pytest.mark.parametrize(("scale", "painted_again"), [(1, False), (0.5, True)])
def test_a_board_painted_in_the_background_is_used_if_it_is_the_right_size(
    player, monkeypatch, scale, painted_again
):
    from frog.engine.render.painted_board import background_paint
    from frog.modes.pictures import paint_board

    painted, path = [], catalog.shipped("adventure")[0]
    monkeypatch.setattr(
        player.app.canvas.backdrop, "_paint", lambda *given: (painted.append(1), paint_board(*given))[1]
    )
    level = load_level(path)
    player.app.canvas.backdrop.expected = background_paint(paint_board, level, scale)
    scenes.enter(player.app, path, level)
    corner = 40, 620, 300, 700
    assert player.picture().crop(corner).tobytes() == paint_board(level).image.crop(corner).tobytes()
    assert bool(painted) == painted_again


def pixels_of(player, draw):
    """What it draws, on black."""
    from frog.screens.clips.camera import read_pixels

    canvas = player.app.canvas

    def on_black(_canvas):
        canvas.brightness = 0
        canvas.board(menu_level())
        canvas.brightness = 1
        draw(canvas)

    canvas.render(player.app.viewport.prepare(), on_black)
    return np.asarray(read_pixels(1280, 720)).astype(int)


def test_particles_spread_fall_fade_and_go(player):
    from frog.engine.effects.particles import Particles, Spray

    particles = Particles()
    particles.emit(Spray("dot", 400, speed=400, life=1, scale=(1, 0.3), fall=300), 640, 360, (200, 100, 0))

    def after(frames):
        for _ in range(frames):
            particles.update(1 / 60)
        return pixels_of(player, particles.draw)

    assert after(1).max(axis=(0, 1)) == pytest.approx((200, 100, 0), abs=3)
    late = after(41)
    ys, xs = late[..., 0].nonzero()
    assert len(particles) == 400
    assert (xs.mean(), ys.mean()) == pytest.approx((640, 394), abs=15)
    assert np.hypot(xs - 640, ys - 394) == pytest.approx(70, abs=33)
    assert np.median(late[ys, xs, 0]) < 150
    assert not after(35).any()
    assert len(particles) == 0


@pytest.mark.parametrize("layer", ["TOP", "CREATURES"])
def test_a_shrunken_sprite_is_as_smooth_as_the_art_shrunk_properly(player, layer):
    from frog.engine.art import sprites
    from frog.engine.render.canvas import Canvas
    from frog.engine.render.layers import Layer

    art = sprites.load("ring").convert("RGBa")
    for times in (1, 2, 4, 8):
        wanted = np.asarray(art.reduce(times))[..., :3].astype(int)
        half = len(wanted) // 2
        scale = sprites.ART_SCALE / times
        drawn = pixels_of(
            player, partial(Canvas.sprite, layer=Layer[layer], name="ring", x=640, y=360, scale=scale)
        )
        around = drawn[360 - half : 360 + half, 640 - half : 640 + half]
        assert around.sum() == pytest.approx(wanted.sum(), rel=0.03)
        assert np.abs(around - wanted).mean() < 1 + 1.5 * times


def test_less_detail_thins_the_decoration_and_leaves_the_game_in_sight(player):
    mark, canvas = scenes.SCENES["Every effect"](player.app), player.app.canvas
    particles = player.app.stack.top._view._effects.particles
    player.wait_for(lambda: mark() or len(particles) > 100)

    def drawn(detail):
        canvas.detail = detail
        player.draw()
        layers = canvas.layers
        ground, top = (layers.images[layer].upload() for layer in (0, 6))
        sprites = layers.images[1]._used, layers.images[4]._used
        return ground, top, (layers.chains.upload(), sprites, canvas.texts)

    full, thin = drawn(1), drawn(0.3)
    assert thin[0] < full[0]
    assert full[1] - thin[1] > len(particles) / 2
    assert thin[2] == full[2]
    assert drawn(1) == full
