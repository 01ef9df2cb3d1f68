from itertools import combinations

import numpy as np
import pytest

from frog.engine.art import sprites
from frog.modes.dash.cats import CAST, FRAMES, cat_for, cat_sprite

each_cat = pytest.mark.parametrize("cat", CAST, ids=[cat.name for cat in CAST])


def silhouette(name):
    """In board pixels."""
    return np.asarray(sprites.load(name).reduce(sprites.ART_SCALE))[..., 3] > 128


def test_any_dozen_cats_in_a_row_are_the_whole_cast():
    for first in range(40):
        assert {cat_for(first + count) for count in range(12)} == set(CAST)
        assert cat_sprite(first) == cat_for(first).sprite(0)


@each_cat
def test_every_frame_fills_the_hit_box_and_only_thin_parts_reach_beyond_it(cat):
    """A cat catches a frog within 46 pixels of its center, and half of the frog is 20 of those."""
    for frame in range(FRAMES):
        shape = silhouette(cat.sprite(frame))
        thickness, beyond = shape.sum(axis=0), abs(np.arange(shape.shape[1]) - shape.shape[1] / 2)
        assert thickness[beyond <= 26].min() >= 12
        assert thickness[beyond > 46].sum() < 0.2 * thickness.sum()


@each_cat
def test_no_pose_is_missing_or_cut_off(cat):
    for pose in (*range(FRAMES), "pounce", "hold-0", "hold-1"):
        shape = silhouette(cat.sprite(pose))
        assert shape.sum() == shape[1:-1, 1:-1].sum() > 1000


def test_no_two_cats_have_one_build():
    for one, other in combinations([silhouette(cat.sprite(0)) for cat in CAST], 2):
        assert (one & other).sum() / (one | other).sum() < 0.8
