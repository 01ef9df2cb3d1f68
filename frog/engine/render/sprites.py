"""The sprites' files, by name. It needs no display."""

from functools import cache
from pathlib import Path

from PIL import Image

from frog.system.paths import RESOURCES


@cache
def files() -> dict[str, Path]:
    return {path.stem: path for path in (RESOURCES / "art" / "sprites").glob("*.png")}


def load(name: str) -> Image.Image:
    return Image.open(files()[name]).convert("RGBA")
