"""What an author is told of the mechanics' fields."""

import json

import pytest

from frog.content.levelfile.document import Document
from frog.modes.loading import inspect
from tests.scenario import adventure_fields, classic_fields

BOX = [[700, 250], [1000, 250], [1000, 500], [700, 500], [700, 250]]
HERON = {"kind": "heron", "path": [[850, 380]]}
ROLLING = {"speed": 1, "goal": 1000}


def problems(fields):
    """Each as its severity, the text of its line, and its message."""
    text = json.dumps(fields, indent=1)
    found = inspect(Document(text, "test.json")).problems
    return [(each.severity, text.splitlines()[each.line - 1].strip(), each.message) for each in found]


@pytest.mark.parametrize(
    ("fields", "severity", "line", "words"),
    [
        ({"rail": [[100, 600], [900, 600]], "pads": [[800, 500]]}, "error", '"rail"', "not both"),
        ({"rail": [100, 600]}, "error", '"rail"', "two ends"),
        ({"rail": [[100, 600], [100, 600]]}, "error", '"rail"', "too short"),
        ({"pads": [[200 * n, 400] for n in range(5)]}, "error", '"pads"', "limit of 4"),
        ({"pads": [[300, 160]]}, "warning", "[", "track runs over the pad"),
        ({"walls": [[[300, 590], [500, 610]]]}, "error", "[", "over the frog"),
        (
            {"walls": [[[800, 500], [800, 700]]], "rail": [[100, 600], [1200, 600]]},
            "error",
            "[",
            "over the frog",
        ),
        ({"walls": [[[800, 100], [800, 300]]]}, "warning", "[", "across a track"),
        ({"walls": [[[0, 300], [1280, 300]]]}, "warning", "{", "no shot can reach the track"),
        ({"bumpers": [[400, 520, 30]]}, "error", "[", "over the frog"),
        ({"bumpers": [[800, 400]]}, "error", "[", "three numbers"),
        ({"walls": [BOX], "coins": [[850, 380]]}, "warning", "[", "out of every line of fire"),
        ({"walls": [BOX], "boss": HERON, **ROLLING}, "warning", '"path"', "no shot can reach the heron"),
        (
            {"rail": [[100, 600], [500, 600]], "boss": HERON, **ROLLING},
            "warning",
            '"path"',
            "no shot can reach",
        ),
        ({"boss": HERON | {"kind": "herron"}}, "error", '"kind"', 'did you mean "heron"'),
        ({"boss": HERON | {"heart": 3}}, "error", '"heart"', 'did you mean "hearts"'),
        ({"boss": {"kind": "bat"}}, "error", '"boss"', '"path" is missing'),
        ({"boss": "heron"}, "error", '"boss"', "must be an object"),
        ({"boss": HERON | {"attacks": ["stone"]}}, "error", '"stone"', 'did you mean "stones"'),
        ({"boss": HERON | {"path": [[2000, 100]]}}, "error", "[", "off the board"),
        ({"boss": HERON}, "warning", '"speed"', "at speed 0"),
        ({"boss": HERON, "track": {"waves": [5]}, **ROLLING}, "warning", '"waves"', "ignored"),
        ({"opening": "###"}, "warning", '"tracks"', "every ball is a stone"),
        ({"specials": {"stone": 1}, **ROLLING}, "warning", '"stone"', "most balls will be stones"),
        ({"specials": {"ice": 0.7, "wild": 0.7}}, "error", '"specials"', "add up to 1.4"),
        ({"specials": {"ice": 0.1}}, "warning", '"specials"', "no balls are dealt"),
        ({"specials": {"rock": 0.1}}, "error", '"rock"', "stone, wild, ice"),
        ({"opening": "R(RB)"}, "error", '"opening"', "(R)(R)"),
        ({"shots": "R#"}, "error", '"shots"', "a stone, and has no place here"),
        ({"palette": "RBR"}, "error", '"palette"', "twice"),
        ({"palette": "RB", "colors": 3}, "error", '"colors"', "palette has 2"),
        ({"track": {"waves": [5, 0]}}, "error", "0", "from 1 to 500"),
        ({"track": {"waves": ["RR_B"]}}, "error", '"RR_B"', "a gap"),
        ({"track": {"waves": [[3]]}}, "error", "[", "a number of balls"),
        ({"track": {"speed": 0}, **ROLLING}, "warning", '"speed"', "at speed 0"),
        ({"track": {"bridges": [[0.5, 0.4]]}}, "error", "[", "a bridge must end after"),
    ],
)
def test_a_field_that_makes_no_sense_is_named_where_it_is(fields, severity, line, words):
    ((found_severity, found_line, message),) = problems(adventure_fields(**{"opening": "RGB"} | fields))
    assert (found_severity, found_line[: len(line)]) == (severity, line)
    assert words in message


@pytest.mark.parametrize(
    "fields", [{"opening": "RG#"}, {"opening": "(R)G"}, {"shots": "*"}, {"tongue": True}]
)
def test_classic_names_the_modes_that_have_a_mechanic(fields):
    ((severity, _, message),) = problems(classic_fields(**fields))
    assert (severity, "for adventure and versus levels only" in message) == ("error", True)


def test_they_are_read_as_forgivingly_as_any_field():
    fields = adventure_fields(
        "r (g) # *",
        track={"Waves": ["12", 8.0, "rr #"], "speed": "2"},
        tongue="true",
        pads=[{"x": 900, "y": "600"}],
        bumpers=[{"x": 800, "y": 350, "radius": 30}],
        walls=None,
        specials={"Stone": "0.1", "ice": None, "x-note": 1},
        palette="r g b",
    )
    assert problems(fields) == []


def test_ice_takes_one_place_in_an_opening():
    assert problems(adventure_fields("(R)(B)" * 12)) == []
