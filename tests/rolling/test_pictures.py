"""What features add to the board, to thumbnails and to previews."""

import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from frog.content.themes import load_theme
from frog.core.geometry import distance_to_line
from frog.marbles.painter.layout import lay_out
from frog.modes.loading import inspect_file
from frog.modes.pictures import paint_board, paint_level
from frog.rolling.painter.feature import painters_of
from frog.tools.preview import preview
from tests.scenario import adventure_fields, level, write_level

HERON = {"kind": "heron", "path": [[700, 330], [1000, 330]]}
# Each field, a line that it takes up, and how far to either side.
FIELDS = {
    "pads": ([[850, 400]], ((850, 400), (850, 400)), 80),
    "rail": ([[300, 560], [1000, 560]], ((300, 560), (1000, 560)), 60),
    "walls": ([[[700, 300], [1000, 420]]], ((700, 300), (1000, 420)), 16),
    "bumpers": ([[850, 400, 40]], ((850, 400), (850, 400)), 48),
    "boss": (HERON, HERON["path"], 40),
}


def level_with(**fields):
    return level(**adventure_fields("GY", frog=[400, 560], **fields))


def change(one, other, x, y):
    return np.abs(np.asarray(one, int) - np.asarray(other, int))[y - 5 : y + 6, x - 2 : x + 2].mean()


@pytest.mark.parametrize("field", FIELDS)
def test_it_shows_in_a_thumbnail(field):
    value, (start, end), _ = FIELDS[field]
    middle = [round((one + other) / 8) for one, other in zip(start, end, strict=True)]
    plain, fitted = (paint_level(each, 0.25) for each in (level_with(), level_with(**{field: value})))
    assert change(plain, fitted, *middle) > 25


@pytest.mark.parametrize("field", FIELDS)
def test_scenery_keeps_clear_of_it(field):
    value, line, room = FIELDS[field]
    fitted, theme = level_with(**{field: value}), load_theme("pond")
    props = {picture for prop in theme.props.values() for picture in prop.pictures}
    stamps = lay_out(fitted, theme, Random(1), [each.fittings() for each in painters_of(fitted)]).stamps
    scenery = [stamp for stamp in stamps if stamp.picture in props]
    assert len(scenery) > 50
    assert min(distance_to_line((each.x, each.y), *line) - each.radius for each in scenery) > room


def test_a_wall_is_not_hidden_by_a_track_that_it_crosses():
    x, y = (plain := level_with()).course.tracks[0].point(10)
    crossed = level_with(walls=[[[x, y - 70], [x, y + 70]]])
    assert change(paint_board(plain, 0.5).image, paint_board(crossed, 0.5).image, int(x / 2), int(y / 2)) > 40


def test_only_the_part_of_a_long_wall_that_shows_is_painted():
    (painter,) = painters_of(level_with(walls=[[[-5000, 300], [5000, 300], [5000, 300]]]))
    pieces = [stamp for stamp in painter.fittings().raised if stamp.picture == "wall"]
    assert 1280 < math.fsum(piece.length for piece in pieces) < 1500


def test_a_preview_draws_the_bosss_path(tmp_path):
    path = write_level(tmp_path, adventure_fields("GY", frog=[400, 560], boss=HERON))
    red, green, blue = preview(inspect_file(path)).getpixel((750, 330))
    assert min(red, blue) > 200 > green


def test_the_painters_of_features_load_no_display_code(tmp_path):
    path = write_level(tmp_path, adventure_fields("GY", frog=[400, 560], boss=HERON, pads=[[850, 560]]))
    script = (
        "import sys, frog; from frog.modes.pictures import paint_level\n"
        "paint_level(frog.load_level(sys.argv[1]), 0.2)\n"
        "print([name for name in sys.modules if name.startswith(('pyglet.gl', 'pyglet.window'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "[]\n"
