"""An X server for the tests, and input for a program that runs on it."""

import os
import subprocess
import sys

import pytest

from benchmarks import screen


def xvfb(size):
    """An X server of our own, so that the tests' keys and clicks go nowhere else."""
    if sys.platform != "linux":
        pytest.skip("the window tests need Xvfb and xdotool")
    return screen.xvfb(size)


def xdotool(display, *words):
    """Gives what it printed. A search that finds no window is no error."""
    command, environment = ["xdotool", *map(str, words)], os.environ | {"DISPLAY": display}
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout.strip()
