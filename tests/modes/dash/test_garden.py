from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from frog.modes.dash.garden import paint_garden


@pytest.mark.parametrize(("scale", "size"), [(0.15, (192, 108)), (0.77, (986, 554)), (3, (3840, 2160))])
def test_the_garden_fills_the_board(scale, size):
    picture = paint_garden("garden", scale)
    assert (picture.mode, picture.size) == ("RGB", size)


def test_the_garden_looks_the_same_at_two_scales():
    small, large = (
        np.asarray(paint_garden("garden", scale).resize((160, 90), Image.Resampling.BOX), float)
        for scale in (0.5, 2)
    )
    assert np.abs(small - large).mean() < 2


def test_neighboring_lanes_differ():
    gray = np.asarray(paint_garden("garden", 1).convert("L"))
    lanes = [gray[top : top + 64].mean() for top in range(72, 648, 64)]
    assert min(abs(upper - lower) for upper, lower in pairwise(lanes)) > 6
