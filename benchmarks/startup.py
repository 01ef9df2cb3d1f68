"""Runs the `frog` command as far as its first frame, and prints the time."""

import os
import time
from typing import Any

from frog import cli
from frog.cli import windowed
from frog.system import window


def _open_window(*options: Any) -> Any:
    opened: Any = window.open_window(*options)
    flip = opened.flip

    def flip_and_end() -> None:
        flip()
        print(time.time(), flush=True)
        os._exit(0)

    opened.flip = flip_and_end
    return opened


def main() -> None:
    vars(windowed)["open_window"] = _open_window
    cli.main()


if __name__ == "__main__":
    main()
