"""Sprites pasted on a Pillow image, for thumbnails and previews. It needs no display."""

import math
from typing import NamedTuple

from PIL import Image

from frog.core.geometry import Point
from frog.engine.art import sprites
from frog.engine.art.sprites import ART_SCALE


class Still(NamedTuple):
    """A sprite at rest on a board."""

    sprite: str
    at: Point
    size: float = 1
    angle: float = 0


def cutout(*layers: str) -> Image.Image:
    first, *rest = map(sprites.load, layers)
    for layer in rest:
        first.alpha_composite(layer)
    return first


def paste(
    image: Image.Image, art: Image.Image, at: Point, scale: float, size: float = 1, turn: float = 0
) -> None:
    width, height = (max(1, round(side * scale * size / ART_SCALE)) for side in art.size)
    art = art.resize((width, height), Image.Resampling.LANCZOS)
    if turn:
        art = art.rotate(-math.degrees(turn), Image.Resampling.BICUBIC, expand=True)
    image.paste(art, (round(at[0] * scale - art.width / 2), round(at[1] * scale - art.height / 2)), art)
