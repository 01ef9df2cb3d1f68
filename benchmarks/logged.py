"""The `frog` command, with its governor off, printing the time whenever a frame has been shown."""

import time
from typing import Any

from frog import cli


def _open_window(*options: Any) -> Any:
    from frog import app
    from frog.engine.governor import Governor
    from frog.system.window import open_window

    vars(app)["Governor"] = lambda: Governor(details=(1,))
    window: Any = open_window(*options)
    flip = window.flip

    def flip_and_tell() -> None:
        flip()
        print(time.time(), flush=True)

    window.flip = flip_and_tell
    return window


def main() -> None:
    cli.prepare_process()
    from frog.cli import windowed

    vars(windowed)["open_window"] = _open_window
    cli.main()


if __name__ == "__main__":
    main()
