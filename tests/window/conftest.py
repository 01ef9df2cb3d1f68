import pytest

from tests.window.driver import Driver


@pytest.fixture(scope="session")
def window(display):
    from frog.window import open_window

    window = open_window((1280, 720), fullscreen=False)
    yield window
    window.close()


@pytest.fixture
def player(window, monkeypatch):
    """The game at its menu, with no saves, in the one window that all tests share."""
    monkeypatch.setattr("frog.scenes.ticket.randrange", lambda _: 5)
    driver = Driver(window)
    window.set_fullscreen(False)
    driver.resize(1280, 720)
    yield driver.launch()
    driver.stop()
