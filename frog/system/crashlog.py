"""A log of an error that nobody expected, with what it takes to repeat it."""

import os
import platform
import sys
import tempfile
import time
import traceback
from importlib import metadata
from pathlib import Path

from frog.system import paths

_PACKAGES = "spitty-frog", "pyglet", "pymunk", "numpy", "pillow"


def report(error: BaseException) -> str:
    """Write the log, and give what to tell the player."""
    news = f"Spitty Frog met an unexpected error ({type(error).__name__}: {error})."
    text = "".join([*_surroundings(), "\n", *traceback.format_exception(error)])
    for folder in (paths.home, lambda: Path(tempfile.gettempdir())):
        try:
            folder().mkdir(parents=True, exist_ok=True)
            descriptor, name = tempfile.mkstemp(".log", time.strftime("crash-%Y%m%d-%H%M%S-"), folder())
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
        except OSError:
            continue
        return f"{news} The details are in {name}"
    return f"{news} No log could be written, so here are the details:\n{text}"


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _surroundings() -> list[str]:
    return [
        f"Arguments: {sys.argv[1:]}\n",
        f"Python {platform.python_version()} on {platform.platform()}\n",
        *(f"{package} {_version(package)}\n" for package in _PACKAGES),
    ]
