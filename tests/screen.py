import contextlib
import subprocess
import sys

import pytest


@contextlib.contextmanager
def xvfb(size):
    """An X server of our own, so that the tests' keys and clicks go nowhere else."""
    if sys.platform != "linux":
        pytest.skip("the window tests need Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
