import os

import pyglet
import pytest
from hypothesis import HealthCheck, settings

from tests.screen import xvfb

pyglet.options.shadow_window = False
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
