"""A picture bent along a track, and lit from the top left whichever way the track runs."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from frog.content.painter.arrays import Values
from frog.content.painter.sheet import SHADOW_DIRECTION, Sheet
from frog.marbles.painter.ribbon import Pixels

Texels = NDArray[np.uint32]  # RGBA, a byte each.
# From pixels, and how much their right side faces the light: the distance into the strip, light, opacity.
Shaper = Callable[[Pixels, Values], tuple[Values, Values, Values]]

_BREADTH = 2.0  # Of a strip's picture, in ball diameters.
_BEVEL = 0.028  # The width of a lit edge, in ball diameters.
_RELIEF = 0.17


class Strip:
    def __init__(self, sheet: Sheet, name: str, ball_size: float) -> None:
        self._sheet = sheet
        full = sheet.art.full_size(name)
        self._length = _BREADTH * full.width / full.height
        picture = sheet.art.near_width(name, self._length * ball_size * sheet.scale)
        self._width, self._height = picture.size
        self._texels = _wrapped(np.asarray(picture).view(np.uint32)[..., 0])

        # Bright is high and dark is low, so joints and outlines are all the relief that a picture needs.
        per_diameter = self._height / _BREADTH
        heights = picture.getchannel(1).filter(ImageFilter.GaussianBlur(_BEVEL * per_diameter))
        across, along = np.gradient(
            _wrapped(np.asarray(heights, np.float32)) * (_RELIEF * per_diameter / 255)
        )
        self._slope_along, self._slope_across = along.ravel(), across.ravel()

    def paint(self, batches: Iterable[Pixels], shape: Shaper) -> None:
        width, height = self._sheet.image.size
        texels = np.zeros(width * height, np.uint32)
        for pixels in batches:
            texels[pixels.index] = self._colors(pixels, shape)
        painted = Image.frombuffer("RGBA", (width, height), texels, "raw", "RGBa", 0, 1)
        self._sheet.image.alpha_composite(painted)

    def _colors(self, pixels: Pixels, shape: Shaper) -> Texels:
        away_x, away_y = SHADOW_DIRECTION
        right_is_lit = -(pixels.right_x * away_x + pixels.right_y * away_y)
        front_is_lit = pixels.right_x * away_y - pixels.right_y * away_x
        distance, light, opacity = shape(pixels, right_is_lit)

        laps = distance / self._length
        u = (laps - np.floor(laps)) * (self._width - 1e-3)
        v = ((pixels.across / _BREADTH + 0.5) * self._height - 0.5).clip(0, self._height - 1)
        column, row = np.floor(u), np.floor(v)
        texel = (row * (self._width + 1) + column).astype(np.intp)
        rightward, downward = ((u - column) * 256).astype(np.uint32), ((v - row) * 256).astype(np.uint32)
        flat, below = self._texels.ravel(), texel + (self._width + 1)
        upper = _blend(flat[texel], flat[texel + 1], rightward)
        lower = _blend(flat[below], flat[below + 1], rightward)
        color = _blend(upper, lower, downward)

        relief = self._slope_along[texel] * front_is_lit + self._slope_across[texel] * right_is_lit
        gain = light * (1 - relief).clip(0.55, 1.36) * opacity
        channels = color.view(np.uint8).reshape(-1, 4)
        alpha = channels[:, 3] * opacity
        for channel in channels.T[:3]:
            channel[:] = np.minimum(channel * gain, alpha)
        channels[:, 3] = alpha
        return color


def _wrapped(grid: np.ndarray) -> np.ndarray:
    """With the first row and column repeated at the end, so that every texel has neighbors."""
    return np.pad(grid, (0, 1), mode="wrap")


def _blend(first: Texels, second: Texels, weight: Texels) -> Texels:
    """Mixes packed colors two channels at a time. The weight of `second` is out of 256."""
    lanes, rest = np.uint32(0x00FF00FF), 256 - weight
    even = ((first & lanes) * rest + (second & lanes) * weight) >> 8
    odd = ((first >> 8) & lanes) * rest + ((second >> 8) & lanes) * weight
    mixed: Texels = (even & lanes) | (odd & ~lanes)
    return mixed
