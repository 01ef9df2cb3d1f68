import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frog import LevelError, load_level, new_game
from frog.content.levelfile.document import Document
from frog.modes.loading import level_from

GOOD = """{
  "mode": "classic",
  "colors": 5,
  "frog": [600, 480],
  "tracks": [
    {"points": [[0, 200], [900, 200], [700, 480]]}
  ]
}"""
POINTS = '"points": [[0, 200], [900, 200], [700, 480]]'


def errors(text):
    with pytest.raises(LevelError) as raised:
        level_from(Document(text, "a.json"))
    return str(raised.value).splitlines()


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("5,", "5", "3:14", "a comma is missing"),
        ("colors", r"\ud800", "3:3", r'unknown key "\ud800"'),
        ('{"points"', r'{"\ud800": 1, "points"', "6:6", r'unknown key "\ud800"'),
        ("colors", "colrs", "3:3", 'unknown key "colrs"; did you mean "colors"?'),
        ('{"points"', '{"smoth": true, "points"', "6:6", 'did you mean "smooth"?'),
        ("5,", '5, "Colours": 4,', "3:16", 'duplicate key "colors"'),
        ("[900, 200]", "[94,68, 120]", "6:27", "decimal comma"),
        ("5,", '5, "tick": 1,5,', "3:25", "decimal comma"),
        ("5,", '5, "tick": "1,5",', "3:24", "decimal comma"),
        ("5,", "9,", "3:13", "colors must be at most 8, not 9"),
        ("5,", "1,", "3:13", "at least 2"),
        ("5,", "4.5,", "3:13", "whole number"),
        ("5,", "true,", "3:13", "must be a number"),
        ("5,", r'5, "shots": "R\ud800",', "3:25", r'has "\ud800", which is not a ball'),
        ("5,", r'5, "palette": "\udc00",', "3:27", r'has "\udc00", which is not a ball'),
        ("classic", "\uff43\uff4c\uff41\uff53\uff53\uff49\uff43", "2:11", 'did you mean "classic"?'),
        ("5,", "5\uff0c", "3:14", "full-width character; type ,"),
        ("classic", "clasic", "2:11", 'did you mean "classic"?'),
        ('"mode": "classic",', "", "1:1", '"mode" is missing'),
        ('"frog": [600, 480],', "", "1:1", '"frog" is missing'),
        ("5,", '5, "format": 2, "novelty": 1,', "3:26", "made by a newer version"),
        ("5,", '5, "theme": "pnod",', "3:25", 'did you mean "pond"?'),
        ("5,", '5, "shots": "RX",', "3:25", '"X", which is not a ball'),
        ("5,", '5, "ramp": {"evry": 3},', "3:25", 'did you mean "every"?'),
        ('"classic"', "'classic'", "2:11", "straight double quotes"),
        ('"classic"', '"classic', "2:20", "not closed"),
        ("5,", "5, /* oops", "3:16", "never ends"),
        ("  ]\n}", "  ]", "7:4", "ends too early"),
        ("[700, 480]", "[900, 600]", "6:39", "must end within 132 px"),
        ("[600, 480]", "[NaN, 480]", "4:12", "finite"),
        ("[600, 480]", "[1e999, 480]", "4:12", "finite"),
        ("[0, 200]", "[-10001, 200]", "6:18", "limit of ±10,000"),
        (POINTS, '"points": [[1, 1], [1, 1]]', "6:16", "two different points"),
        (POINTS, "", "6:5", 'either "points" or "svg"'),
        (POINTS, '"svg": "M 0 0 L 5"', "6:13", "too few"),
        (POINTS, '"svg": "M 0 0 L 500 0 M 0 9 L 600 400"', "6:13", "several pieces"),
        (POINTS, '"svg": "<path/>"', "6:13", "starts with M"),
        ('{"points"', '{"opening": "R_B", "points"', "6:17", "no gaps"),
        ('{"points"', '{"opening": "' + "RB" * 30 + '", "points"', "6:17", "fit; shorten"),
        ('{"points"', '{"tunnels": [[0.5, 0.4]], "points"', "6:18", "must end after it starts"),
    ],
)
def test_an_error_names_its_place_and_the_mend(old, new, place, words):
    (error,) = errors(GOOD.replace(old, new))
    assert error.startswith(f"a.json:{place}: error: ")
    assert words in error


def test_all_errors_come_at_once_in_the_order_of_the_file():
    text = GOOD.replace("5,", '0, "nme": "x",').replace("[700, 480]", "[900, 600]")
    assert [error.split(": ")[0] for error in errors(text)] == ["a.json:3:13", "a.json:3:16", "a.json:6:39"]


def test_a_flood_of_errors_is_cut_short():
    found = errors(GOOD.replace("5,", "5," + "".join(f'"key{number}": 1,' for number in range(500))))
    assert len(found) == 51
    assert "and more" in found[-1]


def test_places_count_comments_and_windows_line_ends():
    text = "/* one\r\ntwo */ " + GOOD.replace("\n", "\r\n").replace("5,", "/*é*/ 9,")
    assert errors(text)[0].startswith("a.json:4:19:")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("[1]", "one JSON object"),
        (" " * 2_000_001, "limit of 2 MB"),
        ("[" * 1_000_000, "more than 20 deep"),
        (GOOD.replace("[0, 200]", "[0, 200], " * 20_000 + "[0, 200]"), "limit of 20,000"),
        (GOOD.replace("[0, 200]", "[0, 0], [9000, 9000], " * 20 + "[0, 200]"), "limit of 200,000 px"),
        (GOOD.replace(POINTS, '"svg": "M0 0' + " l1 1" * 20_001 + '"'), "20,000 points"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_are_named(tmp_path, text, words):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(LevelError, match=words):
        load_level(tmp_path / "a.json")


def test_a_missing_file_is_a_level_error_that_survives_a_trip_between_processes(tmp_path):
    with pytest.raises(LevelError, match="no such file") as raised:
        load_level(tmp_path / "gone.json")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def loads_or_explains(text):
    try:
        return new_game(level_from(Document(text, "a.json"))).step([]) is not None
    except LevelError as error:
        return all(
            problem.line >= 1 and problem.column >= 1 and problem.message for problem in error.problems
        )


@settings(max_examples=500)
@given(st.integers(0, len(GOOD)), st.integers(0, 6), st.text('{}[]",:\\/*-.e019 \n\x00é\ud800', max_size=5))
def test_a_mangled_file_gives_a_level_or_a_level_error(at, cut, junk):
    assert loads_or_explains(GOOD[:at] + junk + GOOD[at + cut :])


anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers(-5, 900) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "points"]), inner),
    max_leaves=6,
)
FIELDS = ["mode", "format", "name", "theme", "frog", "tracks", "shots", "ball_size", "colors", "tick", "ramp"]


@settings(max_examples=300)
@given(st.sampled_from([*FIELDS, "points", "svg", "smooth", "tunnels", "opening"]), anything)
def test_any_value_in_any_field_gives_a_level_or_a_level_error(field, value):
    fields = json.loads(GOOD)
    (fields if field in FIELDS else fields["tracks"][0])[field] = value
    assert loads_or_explains(json.dumps(fields))


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"MLHVCSQTAZmlacz", "0", "1", "300", "-40", "1e9", "1e999", "."]), max_size=14)
)
def test_any_svg_path_gives_a_level_or_a_level_error(words):
    assert loads_or_explains(GOOD.replace(POINTS, f'"svg": "M 0 0 {" ".join(words)} L 600 400"'))


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [("```json\n", "\n```", 1), ("Here's a \"level:\n\n```\n", "\n```\nEnjoy!", 3), ("", "\n~~~", 9)],
)
def test_a_markdown_fence_is_named(before, after, line):
    (error,) = errors(before + GOOD + after)
    assert error.startswith(f"a.json:{line}:1: error: this is a Markdown code fence")


def test_a_syntax_error_that_a_foreign_encoding_may_have_caused_says_so(tmp_path):
    (tmp_path / "a.json").write_bytes('{"mode": "dash", "name": "蛙の池ソ表"}'.encode("shift_jis"))
    with pytest.raises(LevelError, match="save it as UTF-8"):
        load_level(tmp_path / "a.json")
