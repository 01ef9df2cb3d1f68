import json

import pytest
from typer.testing import CliRunner

from frog.cli.commands import commands
from frog.saves.progress import Run
from frog.saves.storage import Storage
from tests.saves.locks import locked, wait_until_free
from tests.saves.test_storage import KEY, save

pytestmark = pytest.mark.usefixtures("impatient")
LEVELS = list("abcd")
FAR = Run("d", total=9000, boards_won=3)


@pytest.fixture(autouse=True)
def _progress(home):
    storage = Storage(home)
    storage.offer(*KEY, 900)
    storage.award("a", 3)
    storage.put("run", FAR.saved())
    storage.put("settings", {"music": 40, "effects": 70})
    storage.close()


def play_a_little(storage):
    storage.offer(*KEY, 300)
    storage.offer("dash", "new", 7)
    storage.award("a", 1)
    storage.put_run("run", Run(), Run("b", total=500, boards_won=1), LEVELS)
    storage.put_fields("settings", {"effects": 90})


def assert_the_best_of_both(storage):
    assert (storage.records, storage.stars("a")) == ({KEY: 900, ("dash", "new"): 7}, 3)
    assert (storage.get("run"), storage.get("settings")) == (FAR.saved(), {"music": 40, "effects": 90})


@pytest.mark.parametrize("kind", ["EXCLUSIVE", "IMMEDIATE", "DEFERRED"])
def test_progress_comes_when_the_lock_lifts_and_is_not_overwritten_by_less(home, kind):
    with locked(home, kind):
        storage = Storage(home)
        assert storage.loaded == (kind != "EXCLUSIVE")
        play_a_little(storage)
        storage.wait()
        assert storage.record("dash", "new") == 7
        assert "Another program" in storage.problem
    wait_until_free(storage)
    assert_the_best_of_both(storage)
    assert (storage.problem, "free again" in storage.notices[-1]) == ("", True)
    storage.close()
    assert_the_best_of_both(save(home))


def test_games_that_end_under_the_lock_leave_their_progress_for_the_next(home):
    with locked(home):
        first = Storage(home)
        play_a_little(first)
        first.close()
        assert save(home, 400).record("dash", "new") == 7
        assert len(list(home.glob("*.json"))) == 1
    assert_the_best_of_both(save(home))
    assert sorted(path.name for path in home.iterdir()) == ["saves.backup.db", "saves.db"]


@pytest.mark.parametrize("junk", [b"", b"\xff", b'[{"kind": "record", "score": "x"}]', b"[{}]"])
def test_leftovers_that_make_no_sense_change_nothing(home, junk):
    (home / "saves.unsaved-1.json").write_bytes(junk)
    assert save(home).records == {KEY: 900}


def test_quitting_does_not_wait_to_back_up_a_locked_file(home):
    storage = Storage(home)
    storage.offer(*KEY, 1000)
    storage.wait()
    with locked(home):
        storage.close()
    assert (list(storage.notices), save(home).record(*KEY)) == ([], 1000)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_scores_fails_under_a_lock(home, flags):
    with locked(home):
        result = CliRunner().invoke(commands, ["scores", *flags])
    assert result.exit_code == 1
    assert (
        result.output == f"Can't read your records from {home / 'saves.db'}: another program has it locked.\n"
    )


def test_scores_needs_only_to_read(home):
    with locked(home, "IMMEDIATE"):
        result = CliRunner().invoke(commands, ["scores", "--json"])
    assert [row["score"] for row in json.loads(result.output)] == [900]
