import os
import shutil
import subprocess

import pyglet
import pytest
from hypothesis import HealthCheck, settings

from frog.core import messages
from frog.core.geometry import BOARD_SIZE
from tests.driver import Driver
from tests.reuse import reuse_pictures
from tests.screen import xvfb

pyglet.options.shadow_window = False
os.environ["LANGUAGE"] = "en"  # Whatever the machine speaks.
settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves."""
    monkeypatch.setenv("FROG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def display():
    with xvfb("1600x1000") as screen:
        os.environ["DISPLAY"] = screen
        yield screen


@pytest.fixture(scope="session")
def window(display):
    from frog.system.window import open_window

    window = open_window(BOARD_SIZE, fullscreen=False, content=BOARD_SIZE)
    window.flip()  # Until it has shown a frame, Mesa follows no change of size.
    yield window
    window.close()


@pytest.fixture
def player(window, monkeypatch):
    """The game at its menu, with no saves, in the one window that all tests share."""
    monkeypatch.setattr("frog.screens.play.request.randrange", lambda _: 5)
    reuse_pictures(monkeypatch)
    driver = Driver(window)
    window.set_fullscreen(False)
    driver.resize(1280, 720)
    yield driver.launch()
    driver.stop()


@pytest.fixture
def keyboard(player):
    if not shutil.which("setxkbmap"):
        pytest.skip("it needs setxkbmap")
    player.key("shift")  # The layout is set on the keyboard that was last used.
    yield lambda layout: subprocess.run(["setxkbmap", "-layout", layout], check=True)
    subprocess.run(["setxkbmap", "-layout", "us"], check=True)


@pytest.fixture(autouse=True)
def english_again():
    yield
    messages.use_catalog(None)
