import json

import pytest

from frog import LevelError, load_level
from frog.tools.starter import write_starter

LONG, SHORT = [[0, 150], [600, 130], [1150, 300], [700, 420], [200, 330]], [[0, 650], [400, 620]]


def imported(tmp_path, text):
    (tmp_path / "lines.json").write_text(text)
    write_starter(tmp_path / "a.json", "adventure", tmp_path / "lines.json")
    return load_level(tmp_path / "a.json").course.tracks


@pytest.mark.parametrize(
    "lines",
    [
        [LONG, SHORT],
        [[{"x": x, "y": y} for x, y in line] for line in (LONG, SHORT)],
        [{"points": LONG}, {"points": SHORT}],
        {"tracks": [{"points": LONG}, {"points": SHORT}]},
    ],
)
def test_a_list_of_two_lines_gives_two_tracks_however_short_one_is(tmp_path, lines):
    long, short = imported(tmp_path, json.dumps(lines))
    assert long.length > 4 * short.length


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"```json\n{LONG}\n```", "Markdown"),
        ("```svg\n<svg/>\n```", "Markdown"),
        (f"[{LONG}, 5]", "list of points"),
    ],
)
def test_what_is_no_list_of_lines_is_explained(tmp_path, text, words):
    with pytest.raises(LevelError, match=words):
        imported(tmp_path, text)
