import os
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from frog.saves.storage import Storage

KEY = "classic", "classic/1-first-pond"


def save(home, *scores):
    storage = Storage(home)
    for score in scores:
        storage.offer(*KEY, score)
    storage.close()
    return storage


def test_a_missing_folder_is_made_and_only_the_best_score_is_kept(home):
    assert not save(home, 300, 900, 600).notices
    assert save(home).record(*KEY) == 900


def test_a_record_is_not_shown_until_it_is_written_and_offering_it_never_waits(home):
    save(home, 100)
    storage = Storage(home)
    with closing(sqlite3.connect(home / "saves.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        storage.offer(*KEY, 500)
        time.sleep(0.05)
        assert (storage.record(*KEY), storage.settled) == (100, False)
    storage.close()
    assert (storage.record(*KEY), storage.settled) == (500, True)


def test_two_open_games_keep_the_better_of_each_record(home):
    first, second = Storage(home), Storage(home)
    first.offer(*KEY, 900)
    first.award("a", 3)
    first.close()
    second.offer(*KEY, 400)
    second.award("a", 1)
    second.offer("classic", "other", 50)
    second.close()
    assert save(home).records == {KEY: 900, ("classic", "other"): 50}
    assert save(home).stars("a") == 3


@pytest.mark.parametrize("kept", [0, 1, 50, 4096, 9000, -1, -3000])
def test_a_file_cut_short_is_set_aside_and_the_backup_is_used(home, kept):
    save(home, 700)
    cut = (home / "saves.db").read_bytes()[:kept]
    (home / "saves.db").write_bytes(cut)
    storage = save(home)
    assert storage.record(*KEY) == 700
    assert ["backup was restored" in notice for notice in storage.notices] == [True]
    assert (home / "saves.damaged-1.db").read_bytes() == cut
    assert not save(home).notices


def test_a_second_damaged_file_does_not_overwrite_the_first(home):
    home.mkdir()
    for junk in (b"first" * 99, b"second" * 99):
        (home / "saves.db").write_bytes(junk)
        assert "damaged" in save(home, 100).notices[0]
    assert (home / "saves.damaged-1.db").read_bytes().startswith(b"first")
    assert (home / "saves.damaged-2.db").read_bytes().startswith(b"second")


def test_a_file_from_a_newer_version_is_left_untouched(home):
    save(home, 100)
    with closing(sqlite3.connect(home / "saves.db")) as database:
        database.execute("PRAGMA user_version = 99")
    before = (home / "saves.db").read_bytes()
    assert ["newer" in notice for notice in save(home, 5000).notices] == [True]
    assert (home / "saves.db").read_bytes() == before


def test_a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    storage = save(tmp_path / "file" / "home", 100, 200)
    assert ["Can't save" in notice for notice in storage.notices] == [True]
    assert storage.record(*KEY) == 200


@pytest.fixture
def disk_with_room_for():
    """The system refuses to let this process write beyond so many bytes of any file."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)

    @contextmanager
    def limited(size):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limited


def test_a_full_disk_gives_one_notice_and_is_written_to_once_it_has_room(home, disk_with_room_for):
    save(home, 100)
    storage = Storage(home)
    with disk_with_room_for(1000):
        for score in (200, 300):
            storage.offer(*KEY, score)
            while not storage.settled:
                time.sleep(0.001)
    assert ["Can't save" in notice for notice in storage.notices] == [True]
    assert (storage.record(*KEY), save(home).record(*KEY)) == (300, 100)
    storage.close()
    assert save(home).record(*KEY) == 300


def test_a_damaged_file_that_cannot_be_set_aside_is_not_written_to_until_it_can(home, disk_with_room_for):
    save(home, 700)
    cut = (home / "saves.db").read_bytes()[:-1]
    (home / "saves.db").write_bytes(cut)
    with disk_with_room_for(1000):
        storage = Storage(home)
        storage.offer(*KEY, 5)
        storage.wait()
    assert len(storage.notices) == 1
    assert (home / "saves.db").read_bytes() == cut
    storage.close()
    assert (home / "saves.damaged-1.db").read_bytes() == cut
    assert save(home).record(*KEY) == 700


def test_the_draft_of_a_killed_game_is_cleared_away_and_a_fresh_one_is_not(home):
    home.mkdir()
    for name, age in (("saves.1.tmp", 3600), ("saves.2.tmp", 0)):
        (home / name).touch()
        os.utime(home / name, (time.time() - age,) * 2)
    save(home)
    assert [path.name for path in home.glob("*.tmp")] == ["saves.2.tmp"]
