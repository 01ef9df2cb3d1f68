import math
from random import Random

import numpy as np
import pytest

from frog.content.themes import load_theme, theme_names
from frog.marbles.painter.layout import lay_out
from frog.modes.pictures import paint_board

ARCH = [[-60, 300], [300, 200], [640, 160], [950, 250], [1000, 450]]


def is_bed(image, x, y):
    """The bed is the only thing that is both dark and warm."""
    red, green, blue = image.getpixel((int(x), int(y)))
    return blue <= red and green < 120


def distance_to(track, x, y):
    return np.hypot(*(track.samples - (x, y)).T).min()


@pytest.mark.parametrize(("scale", "size"), [(0.15, (192, 108)), (0.777, (995, 559)), (2, (2560, 1440))])
def test_the_channel_follows_the_track_at_any_scale(level_of, scale, size):
    level = level_of(ARCH)
    image = paint_board(level, scale).image
    assert (image.mode, image.size) == ("RGB", size)
    assert all(is_bed(image, *point * scale) for point in level.course.tracks[0].samples[50::10])


def test_moving_a_point_moves_the_channel(level_of):
    before = paint_board(level_of(ARCH), 0.5).image
    after = paint_board(level_of([*ARCH[:2], [640, 330], *ARCH[3:]]), 0.5).image
    assert (is_bed(before, 320, 80), is_bed(before, 320, 165)) == (True, False)
    assert (is_bed(after, 320, 80), is_bed(after, 320, 165)) == (False, True)


def test_a_level_always_gives_the_same_board(level_of):
    assert paint_board(level_of(ARCH), 0.25) == paint_board(level_of(ARCH), 0.25)


def test_scenery_keeps_clear_of_the_track_the_pad_the_coins_and_the_catfish(level_of):
    level = level_of(ARCH, coins=[[120, 600]])
    track = level.course.tracks[0]
    stamps = lay_out(level, load_theme("pond"), Random(1)).stamps
    scenery = [stamp for stamp in stamps if stamp.picture not in ("frog-pad", "pedestal")]
    assert len(scenery) > 50
    for stamp in scenery:
        assert distance_to(track, stamp.x, stamp.y) - stamp.radius > 0.75 * level.ball_size
        for place, radius in (level.frog, 105), ((120, 600), 30), (track.point(track.length + 2), 55):
            assert math.dist((stamp.x, stamp.y), place) - stamp.radius > radius


@pytest.mark.parametrize("theme", theme_names("channel"))
@pytest.mark.parametrize(
    "points", [[*ARCH, [1150, 600]], [*ARCH[:4], [1080, 480]]], ids=["extended", "moved"]
)
def test_an_edit_changes_only_the_scenery_near_it(level_of, theme, points):
    before, after = (
        {
            (stamp.picture, round(stamp.x), round(stamp.y))
            for stamp in lay_out(level_of(track), load_theme(theme), Random(1)).stamps
        }
        for track in (ARCH, points)
    )
    assert len(before & after) > 60
    assert [(x, y) for _, x, y in before ^ after if x < 560] == []


def test_extending_a_track_leaves_the_picture_of_its_far_end_alone(level_of):
    before, after = (
        np.asarray(paint_board(level_of(points), 0.5).image, int)[:, :200]
        for points in (ARCH, [*ARCH, [1150, 600]])
    )
    assert (np.abs(before - after) > 24).mean() < 0.001


def test_open_water_holds_nothing_but_water(level_of):
    board = paint_board(level_of(ARCH))
    pixels = np.asarray(board.image, int)
    rows, columns = np.indices(pixels.shape[:2])
    assert 2 <= len(board.open_water) <= 4
    for x, y, radius in board.open_water:
        red, _, blue = pixels[np.hypot(columns - x, rows - y) < radius - 4].T
        assert radius >= 60
        assert (blue > red + 15).all()


@pytest.mark.parametrize(
    ("track", "fields"),
    [
        (ARCH, {"ball_size": 12}),
        (ARCH, {"ball_size": 96}),
        ({"points": [[100, 200], [1100, 200], [100, 230], [900, 400]], "smooth": False}, {}),
        ({"points": [[-9000, 9000], [-9000, 300], [900, 300]], "tunnels": [[0.1, 0.96]]}, {}),
    ],
    ids=["tiny balls", "huge balls", "hairpin", "mostly off the board"],
)
def test_odd_levels_are_painted(level_of, track, fields):
    level = level_of(track, **fields)
    path = level.course.tracks[0]
    x, y = path.point(path.length - 1.6)
    assert is_bed(paint_board(level, 0.5).image, x / 2, y / 2)


def test_a_classic_channel_opens_onto_the_pad(first_pond):
    image, track = paint_board(first_pond).image, first_pond.course.tracks[0]
    red, green, blue = image.getpixel(tuple(map(int, track.point(track.length + 0.35))))
    assert is_bed(image, *track.point(track.length - 0.35))
    assert green > max(red, blue) + 30
