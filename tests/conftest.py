import os
import subprocess

import pyglet
import pytest
from hypothesis import HealthCheck, settings

pyglet.options.shadow_window = False
settings.register_profile(
    "quick", max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves."""
    monkeypatch.setenv("FROG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def display():
    """An X server of our own, so that the tests' keys and clicks go nowhere else."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    try:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    except FileNotFoundError:
        if pyglet.compat_platform.startswith("linux"):
            raise
        pytest.skip("the window tests need Xvfb and xdotool")
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    yield os.environ["DISPLAY"]
    server.terminate()
    server.wait()
