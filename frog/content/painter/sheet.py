"""A transparent sheet over all or part of the board, and the stamping of pictures on it."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from frog.content.painter.art import Art

Bounds = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels of the finished image.

SHADOW_DIRECTION = (0.6, 0.8)  # The light comes from the top left.
_SHADOW_COLOR = (3, 16, 18)
_SHADOW_OPACITY = [round(alpha * 0.55) for alpha in range(256)]


@dataclass(frozen=True)
class Stamp:
    """A picture placed on the board, in board pixels."""

    picture: str
    x: float
    y: float
    radius: float  # Half of the picture's width.
    angle: float = 0  # Radians, clockwise.
    height: float = 0  # How far its shadow falls.
    light: float = 1  # Less than 1 darkens it.
    length: float = 0  # For a piece of a row: the width that it is stretched to.


class Sheet:
    def __init__(self, art: Art, scale: float, box: Bounds) -> None:
        self.art = art
        self.scale = scale
        self.left, self.top, right, bottom = box
        self.image = Image.new("RGBA", (right - self.left, bottom - self.top))

    def stamp(self, stamp: Stamp) -> None:
        radius, drop = stamp.radius * self.scale, stamp.height * self.scale
        x, y = stamp.x * self.scale - self.left, stamp.y * self.scale - self.top
        source = self.art.near_width(stamp.picture, 2 * radius)
        # Pictures keep within the circle around their longer side, so no turn takes them further.
        reach = radius * max(1, source.height / source.width) + drop + 1
        stretch = stamp.length / (2 * stamp.radius) or 1
        if stamp.length:  # But a piece of a row fills its corners.
            reach = radius * math.hypot(stretch, source.height / source.width) + drop + 1
        left, top = max(0, int(x - reach)), max(0, int(y - reach))
        right = min(self.image.width, math.ceil(x + reach))
        bottom = min(self.image.height, math.ceil(y + reach))
        if left >= right or top >= bottom:
            return

        zoom = source.width / (2 * radius)
        cos, sin = math.cos(stamp.angle) * zoom, math.sin(stamp.angle) * zoom
        dx, dy = left - x, top - y
        matrix = (
            *(cos / stretch, sin / stretch, source.width / 2 + (cos * dx + sin * dy) / stretch),
            *(-sin, cos, source.height / 2 - sin * dx + cos * dy),
        )
        size = right - left, bottom - top
        placed = source.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        if stamp.light < 1:
            placed = _dimmed(placed, stamp.light)
        if drop:
            self._cast_shadow(placed.getchannel(3), left, top, drop)
        self.image.alpha_composite(placed.convert("RGBA"), (left, top))

    def _cast_shadow(self, outline: Image.Image, left: int, top: int, drop: float) -> None:
        shadow = Image.new("RGBA", outline.size, _SHADOW_COLOR)
        shadow.putalpha(outline.filter(ImageFilter.BoxBlur(drop * 0.6)).point(_SHADOW_OPACITY))
        dx, dy = shadow_offset(drop)
        self.image.alpha_composite(shadow, (left + dx, top + dy))


def _dimmed(picture: Image.Image, light: float) -> Image.Image:
    """Red fades first, as it does in the shade under a blue sky."""
    tint = (*(round(255 * light**power) for power in (1.1, 0.9, 0.9)), 255)
    return ImageChops.multiply(picture, Image.new(picture.mode, picture.size, tint))


def shadow_offset(drop: float) -> tuple[int, int]:
    return round(SHADOW_DIRECTION[0] * drop), round(SHADOW_DIRECTION[1] * drop)


def fallen(outline: Image.Image, drop: float) -> Image.Image:
    """An outline moved to where its shadow falls. What touches the top or left edge goes on beyond it."""
    dx, dy = shadow_offset(drop)
    padded = np.pad(np.asarray(outline), ((dy, 0), (dx, 0)), mode="edge")
    return Image.fromarray(padded).crop((0, 0, *outline.size))
