import json
import math
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from frog import LevelError, load_level
from frog.tools.starter import write_starter

HOOK = "M 100 200 L 1000 200 C 1200 200 1200 600 1000 600 L 300 600"
STRAY = '<path d="M 0 0 L 1200 700"/>'
SPIRAL = [[(9 - t / 300) * math.cos(t / 150), (5 - t / 500) * math.sin(t / 150)] for t in range(1500)]


def svg(body, page='viewBox="0 0 1280 720"', head=""):
    return f'<?xml version="1.0"?>{head}<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'


def tiled(*objects, **layer):
    return json.dumps({"layers": [{"type": "group", "layers": [{"objects": objects, **layer}]}]})


def tmx(objects, layer=""):
    return (
        '<map width="80" height="45" tilewidth="32" tileheight="32"><tileset source="other.svg"/>'
        f"<group><objectgroup {layer}>{objects}</objectgroup></group></map>"
    )


def polyline(points, **fields):
    return {"x": 0, "y": 0, "polyline": [{"x": x, "y": y} for x, y in points], **fields}


@pytest.fixture
def imported(tmp_path):
    def make(text, mode="adventure", encoding="utf-8"):
        (tmp_path / "drawing").write_bytes(text.encode(encoding, "replace"))
        (tmp_path / "level.json").unlink(missing_ok=True)
        return write_starter(tmp_path / "level.json", mode, tmp_path / "drawing")

    return make


def ends(inspection, track=0):
    points = inspection.file.tracks[track].points
    return [*points[0], *points[-1]]


@pytest.mark.parametrize(
    "text",
    [
        svg(f'<rect width="1280" height="720"/><path d="{HOOK}"/>'),
        svg(f'<path d="{HOOK}"/>', 'width="160mm" height="90mm" viewBox="0 0 1280 720"'),
        svg(
            f'<g transform="scale(0.1)"><path transform="translate(50)" d="{HOOK}"/></g>',
            'viewBox="5 0 128 72"',
        ),
        svg(f'<defs><path id="a" d="{HOOK}"/></defs><use href="#a"/><path d="M 0 0 H 900" display="none"/>'),
        svg(f'<path d="{HOOK}" style="&s;"/>', head='<!DOCTYPE svg [<!ENTITY s "fill:none">]>'),
        svg(f'<switch><foreignObject requiredExtensions="x"/><g><path d="{HOOK}"/></g>{STRAY}</switch>'),
        svg(f'<a><layer><svg><path d="{HOOK}"/></svg></layer></a><clipPath>{STRAY}</clipPath>'),
        f'<html><body><svg viewBox="0 0 1280 720"><path d="{HOOK}"/></svg></body></html>',
    ],
)
def test_an_svg_on_a_page_of_the_boards_shape_stays_where_it_was_drawn(imported, text):
    assert ends(imported(text)) == pytest.approx([100, 200, 300, 600], abs=1)
    assert ends(imported(text, encoding="utf-16")) == pytest.approx([100, 200, 300, 600], abs=1)


@pytest.mark.parametrize("mode", ["classic", "adventure"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(SPIRAL),
        json.dumps([{"x": x, "y": y} for x, y in SPIRAL]),
        svg('<polyline points="0,0 9000,0 9000,5000 2000,5000"/>', 'width="20cm" height="30cm"'),
        svg('<circle cx="5" cy="5" r="4"/>'),
    ],
)
def test_any_drawing_is_fitted_thinned_and_given_a_clear_place_for_the_frog(imported, text, mode):
    inspection = imported(text, mode)
    samples = inspection.level.course.tracks[0].samples
    assert inspection.problems == []
    assert len(inspection.file.tracks[0].points) < 45
    assert (np.ptp(samples, axis=0) / (1100, 520)).max() > 0.8


def test_tiled_points_are_relative_to_their_object_which_may_be_turned_or_hidden(imported):
    text = tiled(
        polyline([[0, 0], [900, 0]], x=80, y=100),
        polyline([[0, 0], [0, 900]], x=1080, y=500, rotation=90),
        polyline([[0, 0], [700, 700]], visible=False),
        offsetx=20,
        offsety=50,
    )
    inspection = imported(text)
    assert [ends(inspection, track) for track in range(len(inspection.file.tracks))] == [
        [100, 150, 1000, 150],
        [1100, 550, 200, 550],
    ]


def test_a_tmx_map_is_read_in_the_same_way_at_the_scale_of_its_page(imported):
    objects = (
        '<object x="160" y="200"><polyline points="0,0 1800,0"/></object>'
        '<object x="2160" y="1000" rotation="90"><polyline points="0,0 0,1800"/></object>'
        '<object visible="0"><polyline points="0,0 1400,1400"/></object>'
        '<object><polygon points="0,0 2000,0 0,1400"/></object><object template="other.svg"/>'
    )
    inspection = imported(tmx(objects, 'offsetx="40" offsety="100"'))
    assert len(inspection.file.tracks) == 2
    assert [ends(inspection, 0), ends(inspection, 1)] == [[100, 150, 1000, 150], [1100, 550, 200, 550]]


def doubling(times):
    uses = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(times))
    return svg(f'<path id="g0" d="{HOOK}"/>{uses}')


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lambda: svg("<g>" * 3000 + "</g>" * 3000), "limit of 40"),
        (lambda: svg('<g id="a"><use href="#a"/></g>'), "limit of 40"),
        (lambda: doubling(15), "limit of 2,000 shapes"),
        (lambda: svg('<path d="M 0 0' + " 1 1" * 30_000 + '"/>'), "limit of 20,000 points"),
        (lambda: svg("", head='<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'), "entities"),
        (lambda: svg(" " * 8_000_000), "limit of 8 MB"),
        (lambda: json.dumps([[1, 2]] * 30_000), "limit of 20,000 points"),
        (lambda: "[[0, 0], [1, 2, 3]]", "1:10: error: a point is"),
        (lambda: "[[0, 0], [1e999, 1]]", "finite"),
        (lambda: svg("<text>Hello</text>"), "no visible line"),
        (lambda: svg("<path"), "not well-formed"),
        (lambda: "GIF89a" + "[" * 30, "this is a picture"),
        (lambda: "<html></html>", "no SVG or Tiled map"),
        (lambda: " ", "empty; save the drawing"),
        (lambda: "<map></map>", "no visible line"),
        (lambda: tmx('<object x="1,5"><polyline points="0,0 9,9"/></object>'), '"1,5" in "x"'),
        (lambda: tmx(f'<object><polyline points="{"1,2 " * 30_000}"/></object>'), "limit of 20,000 points"),
        (lambda: tmx("<group>" * 3000 + "</group>" * 3000), "limit of 40"),
    ],
)
def test_a_bad_drawing_is_refused_by_name_and_nothing_is_written(imported, tmp_path, text, words):
    with pytest.raises(LevelError, match=words):
        imported(text())
    assert not (tmp_path / "level.json").exists()


def test_an_svg_never_makes_us_open_another_file(imported, tmp_path):
    other, opened = tmp_path / "other.svg", []
    other.write_text(svg('<path id="a" d="M 0 0 H 500"/>'))
    sys.addaudithook(
        lambda event, args: event == "open" and "other.svg" in str(args[0]) and opened.append(args)
    )
    imported(svg(f'<image href="{other}"/><use href="{other}#a"/><path d="{HOOK}"/>'))
    with pytest.raises(LevelError, match="entities"):
        imported(svg("&e;", head=f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>'))
    assert not opened


SAMPLES = [
    tmx('<object x="5" rotation="3"><polyline points="0,0 90,10 30,70"/></object>'),
    svg(f'<g transform="rotate(9) scale(2,1)"><path d="{HOOK} A 90 90 0 0 1 300 400"/></g><line x2="900"/>'),
    tiled(polyline([[0, 0], [90, 10], [30, 70]], rotation=5), offsetx=3),
    '[[0, 0], [300, 10], {"x": 200, "y": 300}]',
]
JUNK = st.sampled_from(
    ["", "0", "-", "1e308", "1e-300", "nan", '"', "[]", "null", "z", " ", "%", "99999", "{}"]
)


@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0.2, 1), st.integers(0, 3), JUNK), min_size=1, max_size=2),
    st.sampled_from(["classic", "adventure"]),
)
@pytest.mark.filterwarnings("error")
def test_a_damaged_drawing_gives_a_level_or_a_level_error(imported, tmp_path, text, edits, mode):
    for place, length, junk in edits:
        at = int(place * len(text))
        text = text[:at] + junk + text[at + length :]
    try:
        imported(text, mode)
    except LevelError:
        assert not (tmp_path / "level.json").exists()
    else:
        assert load_level(tmp_path / "level.json").mode == mode


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        svg('<path d="M 0 0 L 1e999 9"/>'),
        svg('<path transform="scale(1e200)" d="M 0 0 L 1e200 9"/>'),
        tmx('<object x="1e308"><polyline points="0,0 1e308,9"/></object>'),
        tiled(polyline([(0, 0), (1e308, 9)], x=1e308)),
    ],
)
def test_a_coordinate_that_overflows_is_refused_with_no_warning_from_numpy(imported, text):
    with pytest.raises(LevelError, match="coordinate beyond the limit"):
        imported(text)
