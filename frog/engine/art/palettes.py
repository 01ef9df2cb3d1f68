"""Other colors for art that is drawn in green. `frog-body@blue` names a sprite in a palette.

A palette is five shades, from the outline to the highlight. Only greens are replaced, each by its match in
lightness, so eyes, cheeks, toes and shading stay as they were drawn.
"""

import json
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageColor

from frog.core.geometry import Rgb
from frog.system.paths import RESOURCES

AS_DRAWN = "green"
_LUMA = np.array((0.299, 0.587, 0.114), np.float32)


def names() -> list[str]:
    return list(_file()["palettes"])


def known(palette: str) -> str:
    """The palette, or the usual one if there is no such."""
    return palette if palette in _file()["palettes"] else AS_DRAWN


def in_palette(sprite: str, palette: str) -> str:
    """The name to draw. A sprite that has no other colors keeps its own."""
    return f"{sprite}@{known(palette)}" if sprite in _file()["sprites"] else sprite


def variants(palette: str) -> dict[str, str]:
    """Every sprite that has other colors, with its name in this palette."""
    return {sprite: in_palette(sprite, palette) for sprite in _file()["sprites"]}


def skin_color(palette: str) -> Rgb:
    """The shade that its frog is known by, for bars and light."""
    red, green, blue = ImageColor.getrgb(_file()["palettes"][known(palette)][3])[:3]
    return red, green, blue


def recolored(image: Image.Image, palette: str) -> Image.Image:
    if palette == AS_DRAWN:
        return image
    pixels = np.array(image)
    seen = pixels[..., 3] > 0
    colors = pixels[seen, :3].astype(np.float32)
    red, green, blue = colors.T
    # It falls off gradually, so that a soft edge leaves no green fringe.
    greenness = np.clip((green - red + 42) / 46, 0, 1) * np.clip((green - blue - 4) / (4 + green / 6), 0, 1)
    greenness *= (red < 240) | (red < green) | (blue > 140)  # A bright yellow is a ball or a flame.
    lightness = (colors @ _LUMA).astype(np.uint8)
    shades = _ramp(palette)[lightness]
    # A blush lets some of the skin through, which dulls its red.
    blush = np.clip((255 - red) / 110, 0, 1) * np.clip((np.minimum(green - 100, blue - 50)) / 20, 0, 1)
    blush *= (red > green) & (green > blue + 20)
    colors += (shades - _ramp(AS_DRAWN)[lightness]) * blush[:, None]
    pixels[seen, :3] = np.clip(colors + (shades - colors) * greenness[:, None], 0, 255)
    return Image.fromarray(pixels)


@cache
def _ramp(palette: str) -> np.ndarray:
    """The palette's color for each lightness of green, from 0 to 255."""
    steps = _shades(AS_DRAWN) @ _LUMA
    return np.stack([np.interp(np.arange(256), steps, part) for part in _shades(palette).T], axis=1)


def _shades(palette: str) -> np.ndarray:
    return np.array([ImageColor.getrgb(shade) for shade in ("black", *_file()["palettes"][palette], "white")])


@cache
def _file() -> dict[str, Any]:
    return dict(json.loads((RESOURCES / "palettes.json").read_text(encoding="utf-8")))
