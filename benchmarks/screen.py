"""A screen for a machine that has none."""

import contextlib
import subprocess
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
