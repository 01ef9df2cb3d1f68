"""The sprites' files, by name. It needs no display."""

from functools import cache
from pathlib import Path

from PIL import Image

from frog.engine.art.palettes import recolored
from frog.system.paths import RESOURCES, THEMES

ART_SCALE = 2  # Texels to a board pixel.


@cache
def files() -> dict[str, Path]:
    """A theme's own are named like `pond/hole-0`."""
    shared = {path.stem: path for path in RESOURCES.glob("sprites/*.png")}
    return shared | {f"{path.parts[-3]}/{path.stem}": path for path in THEMES.glob("*/sprites/*.png")}


def load(name: str) -> Image.Image:
    name, _, palette = name.partition("@")
    image = Image.open(files()[name]).convert("RGBA")
    return recolored(image, palette) if palette else image
