from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from frog.content.themes import theme_names
from frog.engine.art import sprites
from frog.modes.dash.closures import closure
from frog.modes.dash.garden import paint_garden
from frog.modes.dash.rules.lanes import LANES, lane_y

each_garden = pytest.mark.parametrize("theme", theme_names("lawn"))
painted = cache(paint_garden)


def lane_middles(picture):
    """The strip of each lane that a cat's body covers."""
    return [np.asarray(picture, float)[int(y) - 16 : int(y) + 16] for y in map(lane_y, LANES)]


@pytest.mark.parametrize(("scale", "size"), [(0.15, (192, 108)), (0.77, (986, 554)), (3, (3840, 2160))])
def test_the_garden_fills_the_board(scale, size):
    picture = paint_garden("garden", scale)
    assert (picture.mode, picture.size) == ("RGB", size)


@each_garden
def test_a_garden_looks_the_same_at_two_scales(theme):
    small, large = (
        np.asarray(paint_garden(theme, scale).resize((160, 90), Image.Resampling.BOX), float)
        for scale in (0.5, 2)
    )
    assert np.abs(small - large).mean() < 2


@each_garden
def test_neighboring_lanes_differ(theme):
    colors = [lane.mean(axis=(0, 1)) for lane in lane_middles(painted(theme, 1))]
    assert min(np.abs(upper - lower).max() for upper, lower in pairwise(colors)) > 15


def test_neighboring_stripes_of_the_lawn_differ_in_gray():
    gray = np.asarray(painted("garden", 1).convert("L"))
    lanes = [gray[top : top + 64].mean() for top in range(72, 648, 64)]
    assert min(abs(upper - lower) for upper, lower in pairwise(lanes)) > 6


@each_garden
def test_no_stretch_of_a_lane_is_dark_enough_to_hide_a_black_cat(theme):
    for lane in lane_middles(painted(theme, 1).convert("L")):
        assert lane.reshape(32, -1, 128).mean(axis=(0, 2)).min() > 50


@each_garden
def test_a_closed_lane_is_shut_at_both_ends_and_leaves_the_frog_room(theme):
    frog = sprites.load("hopper-leap").width / sprites.ART_SCALE
    for lane in LANES:
        pieces = list(closure(theme, lane))
        assert [piece.x < 64 for piece in pieces if piece.sprite.endswith("gate")] == [True, False]
        for piece in pieces:
            width = sprites.load(piece.sprite).width / sprites.ART_SCALE * piece.size
            assert piece.y == pytest.approx(lane_y(lane), abs=4)
            assert abs(piece.x - 640) - width / 2 >= frog / 2


@each_garden
def test_no_plot_comes_twice_in_a_lane_and_no_two_lanes_are_alike(theme):
    lanes = [
        tuple(piece.sprite for piece in closure(theme, lane) if "plot" in piece.sprite) for lane in LANES
    ]
    assert all(len(set(plots)) == len(plots) for plots in lanes)
    assert len(set(lanes)) == len(lanes)


@each_garden
def test_no_gap_shows_between_lanes(theme):
    assert np.asarray(painted(theme, 1))[72:648].max(axis=2).min() > 0
