"""A screen for a machine that has none."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def xvfb(size: str) -> Iterator[str]:
    """Gives the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@contextlib.contextmanager
def environment(own_screen: bool = False) -> Iterator[dict[str, str]]:
    """For a game that is measured: empty saves, and a screen if there is none or `own_screen` is set."""
    with contextlib.ExitStack() as stack:
        env = {**os.environ, "FROG_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
        if sys.platform == "linux" and (own_screen or not env.get("DISPLAY")):
            # The null driver mixes the sound as a real one would, and plays it nowhere.
            env |= {"DISPLAY": stack.enter_context(xvfb("1280x720")), "ALSOFT_DRIVERS": "null"}
        yield env
