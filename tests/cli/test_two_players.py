import json

import pytest

from frog import load_level
from frog.tools import playtest
from frog.tools.editing import verdict
from frog.tools.editing.draft import Draft
from frog.tools.playtest import Played
from tests.commands import call
from tests.modes.versus.test_level_fields import FROGS, LEFT, RIGHT, tracks
from tests.scenario import write_level


@pytest.fixture
def board(tmp_path):
    return write_level(tmp_path, {"mode": "versus", "frogs": FROGS, "speed": 20} | tracks())


@pytest.mark.parametrize("lines", [[LEFT], [LEFT, RIGHT]])
def test_a_drawing_gives_both_tracks_or_one_to_mirror(tmp_path, lines):
    (drawing := tmp_path / "lines.json").write_text(json.dumps(lines))
    result = call("new", path := tmp_path / "a.json", "--mode", "versus", "--from", drawing)
    draft = Draft(path)
    assert (draft.inspection.problems, draft.level.is_divided) == ([], True)
    assert ("mirrored" in result.stdout) == (len(lines) == 1)
    assert draft.symmetry or len(lines) == 2


def test_playtest_names_the_rival_and_counts_draws(board):
    result = call("playtest", board, "--games", 1, "--bot", "expert", "--rival", "novice", "--json")
    (row,) = json.loads(result.stdout)
    assert (row["bot"], row["rival"], row["win_rate"] is None) == ("expert", "novice", bool(row["draws"]))
    assert playtest.play(load_level(board), "novice", 1, longest=1).won is None


def test_a_draw_is_nobodys_win(board):
    def report(*results):
        return playtest.report_of(board, "casual", [Played(won, 120, 0, None, "casual") for won in results])

    even, uneven = report(True, None, False, None), report(*[False] * 6)
    assert (even.win_rate, even.wins, even.losses, even.draws) == (0.5, 1, 1, 2)
    for each, words in (even, "3 and 3, which luck"), (uneven, "Uneven: the frogs won 0 and 18"):
        assert words in verdict.summary(dict.fromkeys(["novice", "casual", "expert"], each))


def test_what_is_for_one_player_is_refused(board, tmp_path):
    for words, refusal in [
        (["tune", board], "frog playtest"),
        (["solve", board], "not a puzzle"),
        (["playtest", board, "--variant", "endless"], "variant"),
        (["playtest", "levels/dash", "--rival", "casual"], "two players"),
        (["new", tmp_path / "b.json", "--mode", "versus", "--random"], "generated"),
    ]:
        result = call(*words)
        assert (bool(result.returncode), refusal in result.stdout + result.stderr) == (True, True)
