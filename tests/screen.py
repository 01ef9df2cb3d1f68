import sys

import pytest

from benchmarks import screen


def xvfb(size):
    """An X server of our own, so that the tests' keys and clicks go nowhere else."""
    if sys.platform != "linux":
        pytest.skip("the window tests need Xvfb and xdotool")
    return screen.xvfb(size)
