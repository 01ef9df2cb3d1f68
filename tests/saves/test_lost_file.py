import shutil
from pathlib import Path

import pytest

from frog.core.messages import Message
from frog.saves.savefile import FAILURES, SaveFile
from frog.saves.storage import Storage
from tests.saves.locks import locked
from tests.saves.test_storage import KEY, save


def test_a_deleted_file_is_restored_from_the_backup_with_one_notice(home):
    save(home, 700)
    (home / "saves.db").unlink()
    assert ["backup was restored" in notice for notice in save(home, 50).notices] == [True]
    assert not save(home).notices
    (home / "saves.db").unlink()
    assert save(home).record(*KEY) == 700


@pytest.mark.parametrize(
    "lose",
    [
        lambda home: (home / "saves.db").unlink(),
        lambda home: (home / "saves.db").write_text("x"),
        shutil.rmtree,
    ],
    ids=["deleted", "damaged", "folder deleted"],
)
def test_a_file_lost_during_play_comes_back_with_what_the_backup_lacked(home, lose):
    save(home, 700)
    storage = Storage(home)
    storage.award("a", 2)
    storage.wait()
    lose(home)
    storage.offer("dash", "new", 7)
    storage.close()
    assert (save(home).records, save(home).stars("a")) == ({KEY: 700, ("dash", "new"): 7}, 2)


def test_a_file_deleted_just_before_its_backup_does_not_empty_the_backup(home):
    save(home, 700)
    (home / "saves.db").unlink()
    with pytest.raises(FAILURES):
        SaveFile(home, print).back_up()
    assert save(home).record(*KEY) == 700


def test_the_damaged_backup_of_a_deleted_file_is_kept(home):
    home.mkdir()
    (home / "saves.backup.db").write_text("junk")
    assert "saves.damaged-1.backup.db" in save(home, 50).notices[0]
    assert (home / "saves.damaged-1.backup.db").read_text() == "junk"
    assert save(home).record(*KEY) == 50


def test_a_folder_may_have_any_name(tmp_path):
    home = tmp_path / "a %41 #é&mode=ro"
    save(home, 50)
    assert (save(home).record(*KEY), (home / "saves.db").exists()) == (50, True)


def test_erased_progress_is_not_brought_back_by_the_backup_or_another_game(home):
    save(home, 700)
    storage, other = Storage(home), Storage(home)
    storage.put("kept", 1)
    storage.put("run", 2)
    storage.award("a", 3)
    storage.erase(keep=["kept"])
    assert (storage.records, storage.stars("a"), storage.get("run")) == ({}, 0, None)
    storage.wait()
    (home / "saves.db").unlink()
    assert save(home).records == {}
    storage.offer(*KEY, 10)
    storage.close()
    other.award("b", 1)
    other.close()
    after = save(home)
    assert (after.records, after.stars("a"), after.get("run"), after.get("kept")) == ({KEY: 10}, 0, None, 1)


def test_erasing_under_a_lock_holds_when_it_lifts(home, impatient):
    save(home, 700)
    storage = Storage(home)
    with locked(home):
        storage.erase(keep=[])
        storage.offer(*KEY, 10)
        storage.close()
    assert save(home).records == {KEY: 10}


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("junk")])
@pytest.mark.parametrize("has_good_backup", [True, False])
def test_the_notice_of_a_recovery_can_be_translated(home, lose, has_good_backup):
    save(home, 700)
    lose(home / "saves.db")
    if not has_good_backup:
        (home / "saves.backup.db").write_text("junk")
    assert [isinstance(notice, Message) for notice in save(home).notices] == [True]
