import pytest


@pytest.fixture
def impatient(monkeypatch):
    """A lock is reported at the first try, so that no test waits for it."""
    monkeypatch.setattr("frog.saves.storage._PATIENCE", 0)
    monkeypatch.setattr("frog.saves.storage._RETRY_LOCKED", 0.005)
    monkeypatch.setattr("frog.saves.savefile._LOCK_WAIT", 0.005)
