"""Two ways to run the `frog` command. Each gives its exit status, and what it printed."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from frog.cli import main


def command(*words, before="", **environment):
    """In a process of its own, with no display unless one is given."""
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
    start = ["-c", f"{before}\nfrom frog.cli import main; main()"] if before else ["-m", "frog"]
    return subprocess.run(
        [sys.executable, *start, *map(str, words)], env=env, capture_output=True, text=True, timeout=120
    )


def call(*words):
    """In this process, which saves half a second. Not for a command that may open a window."""
    arguments, status = ["frog", *map(str, words)], 0
    with (
        patch.object(sys, "argv", arguments),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(io.StringIO()) as errors,
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
        if isinstance(status, str):  # As Python does on its way out.
            print(status, file=sys.stderr)
            status = 1
    return subprocess.CompletedProcess(arguments, status, output.getvalue(), errors.getvalue())
