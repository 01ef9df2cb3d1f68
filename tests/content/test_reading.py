import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frog import load_level, new_game
from frog.content.levelfile.document import decode
from frog.modes.loading import inspect_file
from frog.system.paths import LEVELS
from tests.scenario import level

CLEAN = """{
  "mode": "classic",
  "name": "Étang // one",
  "colors": 5,
  "frog": [600, 480],
  "tracks": [{"points": [[0, 200], [900, 200], [700, 480]], "opening": "RYB"}]
}
"""

SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian without a mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "utf-32 without a mark": CLEAN.encode("utf-32-le"),
    "old windows": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr with a comment": CLEAN.replace("{\n", "{ // mine\n").replace("\n", "\r").encode(),
}
TYPED = {
    "comments": ('"colors"', '// a "note" [\n /* and\n another, */ "colors"'),
    "trailing commas": ('480]], "opening": "RYB"}]', '480,],], "opening": "RYB",}, // last\n],'),
    "letter case": ('"mode": "classic"', '"Mode": "CLASSIC"'),
    "stray spaces": ('"mode": "classic"', '" mode ": " classic "'),
    "no-break space": ('"colors": 5', '"colors":\u00a05'),
    "colours": ("colors", "Colours"),
    "float": (": 5,", ": 5.0,"),
    "quoted number": (": 5,", ': " 5",'),
    "nulls": ('"colors"', '"tick": null, "ramp": null, "hint": null, "theme": null, "colors"'),
    "point objects": ("[900, 200]", '{"X": "900", "y": 200, "x-note": 1}'),
    "repeated points": ("[900, 200]", "[900, 200], [900, 200]"),
    "own keys": ('"opening"', '"x-mine": {"any": [1]}, "opening"'),
    "schema": ('"colors"', '"$schema": "x.json", "format": 1, "colors"'),
    "lower-case balls": ("RYB", "r y b"),
}
SAVED |= {name: CLEAN.replace(*change).encode() for name, change in TYPED.items()}


def essence(tmp_path, data):
    path = tmp_path / "level.json"
    path.write_bytes(data)
    loaded = load_level(path)
    samples = loaded.course.tracks[0].samples.tolist()
    return {**vars(loaded), "course": samples, "fingerprint": None, "source": None}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_same_level(tmp_path, way):
    assert SAVED[way] != CLEAN.encode()
    assert essence(tmp_path, SAVED[way]) == essence(tmp_path, CLEAN.encode())


def test_defaults(tmp_path):
    path = tmp_path / "池.json"
    path.write_text('{"mode": "classic", "frog": [900, 300], "tracks": [{"points": [[0, 300], [820, 300]]}]}')
    loaded = load_level(str(path))
    assert (loaded.name, loaded.theme, loaded.ball_size, loaded.colors) == ("池", "pond", 44, 4)
    assert (loaded.repeat, loaded.tick) == (0.4, 2)
    assert vars(loaded.ramp) == {"every": 45, "colors": 8, "repeat": 0, "tick": 2}


def test_null_in_the_ramp_leaves_a_value_alone():
    loaded = level(**json.loads(CLEAN), ramp={"colors": None, "repeat": None, "every": None})
    assert vars(loaded.ramp) == {"every": 45, "colors": 5, "repeat": 0.4, "tick": 2}


def test_thousands_of_close_whole_number_points_make_a_smooth_track():
    arc = [
        [round(640 + 300 * math.cos(n / 1000)), round(400 - 300 * math.sin(n / 1000))] for n in range(3142)
    ]
    track = level(mode="classic", frog=[340, 480], tracks=[{"points": arc}]).course.tracks[0]
    assert track.length * 44 == pytest.approx(300 * math.pi, rel=0.005)


@pytest.mark.parametrize(
    ("svg", "pixels"),
    [
        ("M 100 300 L 800 300", 700),
        ("m100,300h300 400", 700),
        ("M100 300C300 300 600 300 8e2 300", 700),
        ("M 300 300 A 250 250 0 0 1 800 300", 250 * math.pi),
        ("M300 300a250 250 0 01500 0", 250 * math.pi),
    ],
)
def test_svg_paths(svg, pixels):
    loaded = level(mode="classic", frog=[850, 380], tracks=[{"svg": svg}])
    track = loaded.course.tracks[0]
    assert track.length * 44 == pytest.approx(pixels, rel=0.001)
    assert track.point(track.length) == pytest.approx((800, 300))
    assert new_game(loaded).balls


def test_text_is_plain():
    assert level(**json.loads(CLEAN), hint="a\x1b[31mb\nc\u202e").hint == "a [31mb c"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["é", "Œuf à l\u2019étang", "«Größe» — 5 €…", "¿Ñandú?", "Žába", "½ ± §"])
def test_text_is_read_as_it_was_written_and_can_be_written_back(name, encoding):
    text = CLEAN.replace("Étang", name)
    read, found = decode(text.encode(encoding))
    assert (read, read.encode(found)) == (text, text.encode(encoding))


@given(st.text(st.characters(categories=["L", "M", "N", "P", "S"]), max_size=60))
def test_a_name_in_any_script_is_read_as_utf_8(name):
    text = (LEVELS / "adventure/1-1-first-ripple.json").read_text().replace("First Ripple", name)
    assert decode(text.encode()) == (text, "utf_8")


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis"])
def test_a_level_in_an_encoding_that_we_do_not_read_still_opens(tmp_path, encoding):
    data = CLEAN.replace("Étang", "Пруд").encode(encoding).replace(b"one", b"\x81")
    assert essence(tmp_path, data)["colors"] == 5


@given(st.text("¡¿§«»—…†•°±©™€!?*#é池★", min_size=1, max_size=14))
@settings(max_examples=200)
def test_odd_punctuation_in_a_tiny_file_is_read_as_utf_8(name):
    text = f'{{"name":"{name}","mode":"dash"}}'
    assert decode(text.encode()) == (text, "utf_8")


def test_plain_letters_in_utf_16_without_a_mark_are_not_taken_for_utf_8():
    text = CLEAN.replace("É", "E")
    assert decode(text.encode("utf-16-le"))[0] == text


@pytest.mark.parametrize(("encoding", "warned"), [("cp1251", True), ("koi8-r", True), ("utf-16", False)])
def test_a_file_that_is_not_unicode_says_how_it_was_read(tmp_path, encoding, warned):
    (path := tmp_path / "a.json").write_bytes(
        CLEAN.replace("Étang", "Пруд").replace("[900", "[500").encode(encoding)
    )
    inspection = inspect_file(path)
    message = "this file is not Unicode, so it was read as Windows-1252; it is better saved as UTF-8"
    assert inspection.level
    assert [each.briefly() for each in inspection.problems] == [f"a.json:3:12: warning: {message}"] * warned
