"""A virus scanner holds each new file for a moment."""

import os
import sys

import pytest

from frog.content.levelfile import write
from frog.content.packs.install import install
from frog.system import moving
from tests.scenario import classic_fields, write_level


@pytest.fixture
def hold(monkeypatch):
    """Refuses so many moves."""
    refusals, replace = [], os.replace

    def replace_unless_held(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_unless_held)
    monkeypatch.setattr(moving, "_WAITS", (0, 0))

    def hold(times):
        refusals.extend([PermissionError(13, "Access is denied")] * times)
        return refusals

    return hold


def test_a_level_is_saved_and_installed_all_the_same(tmp_path, hold):
    level = write_level(tmp_path, classic_fields())
    left = hold(2)
    assert (install(level).read_bytes(), left) == (level.read_bytes(), [])
    hold(1)
    write.replace(level, b"new")
    assert (level.read_bytes(), left) == (b"new", [])


def test_a_file_that_stays_held_is_an_error_and_is_left_as_it_was(tmp_path, hold):
    (level := tmp_path / "level.json").write_bytes(b"old")
    hold(3)
    with pytest.raises(PermissionError):
        write.replace(level, b"new")
    assert (level.read_bytes(), list(tmp_path.iterdir())) == (b"old", [level])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_file_that_is_really_open_is_replaced_once_it_is_closed(tmp_path, monkeypatch):
    (level := tmp_path / "level.json").write_bytes(b"old")
    with level.open("rb") as scanner:
        monkeypatch.setattr(moving.time, "sleep", lambda _seconds: scanner.close())
        write.replace(level, b"new")
        assert (scanner.closed, level.read_bytes()) == (True, b"new")
