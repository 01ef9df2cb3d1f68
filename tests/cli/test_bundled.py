import sys

import pytest

from frog.cli import bundled
from frog.system import alert


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(alert, "alert", shown.append)
    return shown


def exit_of(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", [str(word) for word in words])
    with pytest.raises(SystemExit) as stop:
        bundled.main()
    return stop.value.code


def test_a_bad_level_dropped_on_the_icon_is_explained_in_a_box(tmp_path, monkeypatch, alerts):
    (level := tmp_path / "level.json").write_text("nonsense")
    monkeypatch.setattr(sys, "stderr", None)
    bundled.open_missing_streams()
    with sys.stderr:
        assert exit_of(monkeypatch, "Spitty Frog.exe", level) == 1
    assert len(alerts) == 1
    assert "this is not JSON" in alerts[0]


def test_the_command_prints_its_errors_and_opens_no_box(tmp_path, monkeypatch, alerts):
    (level := tmp_path / "level.json").write_text("nonsense")
    assert "this is not JSON" in exit_of(monkeypatch, "FROG.EXE", "play", level)
    assert not alerts
