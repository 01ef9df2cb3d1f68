import shutil
import sqlite3
from contextlib import closing

import pytest

from frog.content.packs import catalog
from frog.saves.storage import Storage
from frog.screens.campaign.progress import PackProgress
from tests.soak import kills

RELEASED = sorted(path for path in catalog.shipped_pack("adventure").levels if path.name[2].isdigit())


@pytest.fixture
def old_save(home):
    home.mkdir()
    return shutil.copy(kills.VERSION_1, home / "saves.db")


def version_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_the_first_write_keeps_a_copy_and_gives_everything_to_the_first_player(home, old_save):
    before = Storage(home)
    before.close()
    assert version_of(old_save) == 1
    storage = Storage(home)
    storage.add_player("Bo")
    storage.close()
    after = Storage(home, "Froggy")
    after.close()
    assert (version_of(old_save), version_of(home / "saves.backup.db")) == (2, 2)
    assert (home / "saves.version-1.db").read_bytes() == kills.VERSION_1.read_bytes()
    assert after.records == before.records != {}
    assert [after.get(name) for name in ("campaign", "settings", "opened")] == [
        before.get(name) for name in ("campaign", "settings", "opened")
    ]


def test_a_version_1_backup_is_restored(home, old_save):
    old_save.rename(home / "saves.backup.db")
    storage = Storage(home)
    storage.close()
    assert storage.record("classic", "classic/1-first-pond") == 1900


@pytest.mark.parametrize("won", [1, 6, 11, 18, 24])
def test_whatever_was_open_is_still_open(home, old_save, won):
    """Its run is back at the second board, as after a replay."""
    with closing(sqlite3.connect(old_save)) as database, database:
        stars = [(f"adventure/{path.stem}",) for path in RELEASED[:won]]
        database.executemany("REPLACE INTO stars VALUES (?, 1)", stars)
    storage = Storage(home)
    storage.visit()
    storage.close()
    progress = PackProgress(catalog.shipped_pack("adventure"), storage)
    assert len(RELEASED) == 24
    assert all(progress.is_open(path, progress.run) for path in RELEASED[: won + 1])
    assert progress.current(progress.run) == RELEASED[1]
    assert not progress.is_open(progress.pack.levels[-1], progress.run)


def test_a_migration_that_is_killed_loses_nothing(tmp_path):
    assert kills.kill_migrations(tmp_path, times=8, longest_life=0.04)["kills"] == 8
