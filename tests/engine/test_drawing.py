"""What makes frames cheap must not change what they show. Calls are counted here, and never timed."""

import math

import numpy as np
import pytest

from benchmarks import probe, scenes
from frog import load_level
from frog.content.packs import catalog
from frog.rolling.rules.emitter import BIRTHPLACE


@pytest.mark.parametrize("name", ["3-5-braid", "3-6-three-gators", "2-2-grand-stair"])
def test_the_tables_put_a_ball_where_the_rules_do(window, name):
    from frog.rolling.view.track_tables import TrackTables

    course = load_level(next(path for path in catalog.shipped("adventure") if path.stem == name)).course
    tables = TrackTables(course)
    for index, track in enumerate(course.tracks):
        distances = np.linspace(BIRTHPLACE + 0.1, track.length - 0.6, 700)
        for distance, place, heading, size, elevation in zip(
            distances, *tables.at(tables.start_of(index), distances), strict=True
        ):
            assert place == pytest.approx(complex(*track.point(distance)))
            assert abs(math.remainder(heading - track.heading(distance), math.tau)) < 0.02
            assert (size, elevation) == (1, course.elevation(index, distance))
        outside = np.array([-300, -1, track.length + 0.6])
        assert not tables.at(tables.start_of(index), outside).sizes.any()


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
    from frog.engine.ui import style

    mark = scenes.SCENES["Every effect"](player.app)
    for _ in range(120):
        player.app.stack.top._view._warm_up.advance(player.app.canvas)
    player.wait(0.1)
    player.draw()
    late, load, render = [], sprites.load, fonts.render
    monkeypatch.setattr(sprites, "load", lambda name: (late.append(name), load(name))[1])
    monkeypatch.setattr(fonts, "render", lambda *given: (late.append(given), render(*given))[1])
    said = set()
    for _ in range(40):
        mark()
        player.wait(0.1)
        player.draw()
        said.update(player.texts)
    assert player.game.score > 500
    assert {"Bomb!", "Combo x2"} <= said
    clock_digits = [(digit, style.SMALL) for digit in "0123456789"]  # They come singly, and are cheap.
    assert [item for item in late if item not in clock_digits] == []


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


def test_particles_spread_fall_fade_and_go(player):
    from frog.engine.effects.particles import Particles, Spray
    from frog.engine.render.quads import IMAGE_VERTEX

    canvas, particles = player.app.canvas, Particles()
    particles.emit(Spray("dot", 400, speed=400, life=1, fall=300), 640, 360, (200, 100, 0))

    def after(frames):
        for _ in range(frames):
            particles.update(1 / 60)
        canvas.render(1, particles.draw)
        return np.frombuffer(b"".join(canvas.layers.top.quads), IMAGE_VERTEX).reshape(-1, 4)

    assert (after(1)["colors"] == (200, 100, 0, 255)).all()
    late = after(41)
    places = late["position"].mean(axis=1) - (640, 360)
    middle = places.mean(axis=0)
    assert len(late) == 400
    assert middle == pytest.approx((0, 34), abs=15)
    assert np.hypot(*(places - (0, 34)).T) == pytest.approx(68, abs=28)
    assert late["colors"][..., 3].max() < 210
    assert len(after(35)) == len(particles) == 0
