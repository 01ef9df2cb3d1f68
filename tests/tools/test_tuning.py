import json
import zipfile
from functools import partial
from random import Random

import pytest
from typer.testing import CliRunner

from frog.cli.commands import commands
from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.problems import LevelError
from frog.system.paths import LEVELS
from frog.tools.difficulty import target_for
from frog.tools.tuning import search
from frog.tools.tuning.dials import Dials
from frog.tools.tuning.estimates import SLOWEST, Trial, goal_for, pace_for

# Its games are over in seconds.
BRIEF = """{
\t// Café
\t"mode": "adventure", "frog": [640, 500], "colors": 1,
\t"Speed" : 0.5, /* slow */
\t"par": 100,
\t"tracks": [{"points": [[-30, 200], [1100, 200]], "waves": [3]}],
}
""".replace("\n", "\r\n")


def dials(*tracks, **fields):
    lines = [{"points": [[0, 100 + 100 * n], [1100, 100 + 100 * n]], **more} for n, more in enumerate(tracks)]
    return Dials(
        Document(json.dumps({"mode": "adventure", "frog": [640, 600], "tracks": lines} | fields), "a.json")
    )


def tune(*words):
    return CliRunner().invoke(commands, ["tune", *map(str, words)])


@pytest.fixture
def brief(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "tune", partial(search.tune, effort=1))
    (path := tmp_path / "brief.json").write_bytes(BRIEF.encode("cp1252"))
    return path


def test_tracks_keep_their_proportions():
    mixed = dials({}, {"speed": 3}, {"speed": 0}, speed=1)
    assert mixed.numbers(2, 900) == {("speed",): 0.5, ("tracks", 1, "speed"): 1.5, ("goal",): 900}
    assert dials({"speed": 3}).numbers(2, 900) == {("tracks", 0, "speed"): 2, ("goal",): 900}
    assert dials({}, {}, speed=0).numbers(2, 900) == {("speed",): 1, ("goal",): 900}


def test_waves_and_bosses_have_no_goal_to_tune():
    boss = Dials(read_document(LEVELS / "adventure/1-boss-heron.json"))
    assert boss.numbers(2, 900) == dials({"waves": [9]}, goal=0).numbers(2, 900) == {("speed",): 2}


@pytest.mark.parametrize("halfway", [0.8, 2.5, 5])
def test_the_pace_is_found_from_wins_and_losses(halfway):
    def chance(pace):
        return 1 / (1 + (pace / halfway) ** 7)

    random, trials = Random(1), []
    for _ in range(12):
        pace = pace_for(0.7, "casual", 1000, trials)
        trials += [Trial("casual", pace, 1000, random.random() < chance(pace), 100) for _ in range(6)]
    assert chance(pace_for(0.7, "casual", 1000, trials)) == pytest.approx(0.7, abs=0.12)


def test_a_level_that_is_always_lost_ends_at_the_slowest_pace():
    trials = [Trial("casual", pace, 1000, False, 100) for pace in (2, 1, 0.5, SLOWEST) for _ in range(6)]
    assert pace_for(0.7, "casual", 1000, trials) == pytest.approx(SLOWEST)


def test_the_goal_follows_the_casual_bots_wins():
    others = [Trial("casual", 2, 3000, False, 10), Trial("novice", 2, 3000, True, 300)]
    assert goal_for(120, 2, [Trial("casual", 2, 3000, True, 60), *others]) == 6000


def test_writing_changes_only_the_numbers_and_is_repeatable(brief):
    found = search.tune(Dials(read_document(brief)), target_for(3), lambda _: None).numbers
    assert tune(brief, "--difficulty", 3, "--write").exit_code == 0
    expected = BRIEF.replace("0.5", str(found["speed",])).replace("100,\r", f"{found['par',]},\r")
    assert brief.read_bytes() == expected.encode("cp1252") != BRIEF.encode("cp1252")


def test_a_target_out_of_reach_is_said_and_not_written(brief):
    result = tune(brief, "--difficulty", 10, "--write")
    assert (result.exit_code, brief.read_bytes()) == (1, BRIEF.encode("cp1252"))
    assert "was not reached" in result.output
    assert "too easy" in result.output


def test_a_file_that_is_saved_meanwhile_is_left_alone(brief, monkeypatch):
    def edit(*_):
        brief.write_text("mine")
        return search.Tuning({("speed",): 2}, games=6, checks=8, wins=8, seconds=9, reached=True)

    monkeypatch.setattr(search, "tune", edit)
    assert "changed while the bots played" in str(tune(brief, "--write").exception)
    assert brief.read_text() == "mine"


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("puzzle/1-chain-reaction.json", "a puzzle has no pace"),
        ("classic/1-first-pond.json", "a Classic level has no speed"),
        ("dash/1-garden-dash.json", "a Snack Dash level has no speed"),
        ("puzzle", "this is a pack"),
    ],
)
def test_what_can_not_be_tuned(level, words):
    error = tune(LEVELS / level).exception
    assert isinstance(error, LevelError)
    assert words in str(error)


def test_a_level_in_a_zip_is_not_written(brief, tmp_path):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.write(brief, "brief.json")
    assert "in a zip can't be changed" in str(tune(tmp_path / "pack.zip/brief.json", "--write").exception)
