"""The start of a packaged game. Its `frog` is the command, and its other executable is for a double click."""

import contextlib
import os
import sys
from pathlib import Path

from frog import cli


def open_missing_streams() -> None:
    """A Windows program without a console has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def main() -> None:
    if Path(sys.argv[0]).stem.lower() == "frog":
        cli.main()
        return
    if len(sys.argv) == 2 and Path(sys.argv[1]).is_absolute():  # A level or a pack, dropped on the icon.
        sys.argv.insert(1, "play")
    try:
        cli.main()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            raise
        from frog.system.alert import alert

        with contextlib.suppress(OSError):
            print(stop.code, file=sys.stderr, flush=True)
        alert(stop.code)  # Nobody is looking at a terminal.
        sys.exit(1)
