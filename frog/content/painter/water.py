"""The water: its depth, its bed, the light that plays on it, and the shadows of all that stands in it."""

from collections.abc import Iterable
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from frog.content.painter.arrays import Values, ramp
from frog.content.painter.art import Art
from frog.content.painter.sheet import Sheet, fallen
from frog.content.themes import Water
from frog.core.geometry import HEIGHT, WIDTH, Circle

_FIELD_SIZE = 128, 72  # Depth and light change slowly, so they are worked out on a small grid.
_BED_TILE, _CAUSTICS_TILE = 260, 480  # In board pixels, like the measures below.
_SHOAL_WIDTH = 120
_SHADOW_DROP = 13
_SHADOW_BLUR = 4.5

# Blurring an outline turns distance from it into brightness, so a band of brightness is a line around it.
_WATERLINE_PROFILE = {0: 0, 3: 4, 8: 34, 15: 8, 30: 0, 52: 8, 80: 80, 110: 60, 130: 0}
_WATERLINES = np.interp(range(256), [*_WATERLINE_PROFILE], [*_WATERLINE_PROFILE.values()]).tolist()
_SHADOW_OPACITY = [round(alpha * 0.68) for alpha in range(256)]


def paint_water(surface: Sheet, shallows: Iterable[Circle], colors: Water, random: Random) -> Image.Image:
    # Nothing under water has a hard edge, so it is painted smaller than the board and then enlarged.
    shrink = 1 if surface.scale < 0.6 else 2 if surface.scale < 2.4 else 3
    outline = surface.image.getchannel("A").reduce(shrink)
    size, scale = outline.size, surface.scale / shrink

    x = np.linspace(0, WIDTH, _FIELD_SIZE[0], dtype=np.float32)[None, :]
    y = np.linspace(0, HEIGHT, _FIELD_SIZE[1], dtype=np.float32)[:, None]
    off_center = np.hypot(x / WIDTH - 0.46, (y / HEIGHT - 0.46) * 0.8)
    sun = ramp(off_center + 0.16 * (_clouds(random, 8) - 0.5), 0.68, 0.04)
    shoal = 0.5 * ramp(_clouds(random, 7), 0.5, 1)
    for middle_x, middle_y, radius in shallows:
        shoal = np.maximum(shoal, ramp(np.hypot(x - middle_x, y - middle_y) - radius, _SHOAL_WIDTH, -10))

    tint = _mix(_mix(np.array(colors.deep, np.float32), colors.lit, sun), colors.shallow, 0.6 * shoal**2)
    image = Image.fromarray(tint.astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)

    bed = _tiled(surface.art, "bed", _BED_TILE * scale, size)
    image.paste(bed, mask=_faded(bed, colors.bed[0] + (colors.bed[1] - colors.bed[0]) * shoal))
    caustics = _tiled(surface.art, "caustics", _CAUSTICS_TILE * scale, size)
    sparkle = (0.1 + 0.3 * sun) * (0.2 + 0.8 * ramp(_clouds(random, 9), 0.2, 0.9))
    image.paste(colors.glint, mask=_faded(caustics, np.minimum(1, sparkle * colors.caustics)))

    blurred = outline.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * scale))
    image.paste(colors.shadow, mask=fallen(blurred, _SHADOW_DROP * scale).point(_SHADOW_OPACITY))
    image.paste(colors.glint, mask=blurred.point([level * colors.waterlines for level in _WATERLINES]))
    width, height = surface.image.size
    return image.resize((width, height), Image.Resampling.BILINEAR, (0, 0, width / shrink, height / shrink))


def _clouds(random: Random, across: int) -> Values:
    """Smooth noise from 0 to 1, with about `across` features from left to right."""
    size = across, round(across * HEIGHT / WIDTH)
    specks = Image.frombytes("L", size, random.randbytes(size[0] * size[1]))
    return np.asarray(specks.resize(_FIELD_SIZE, Image.Resampling.BICUBIC), np.float32) / 255


def _mix(base: Values, color: tuple[int, int, int], amount: Values) -> Values:
    return np.asarray(base + (np.array(color, np.float32) - base) * amount[..., None])


def _tiled(art: Art, name: str, side: float, size: tuple[int, int]) -> Image.Image:
    tile = art.full_size(name).resize((round(side), round(side)), Image.Resampling.HAMMING).convert("RGBA")
    sheet = Image.new("RGBA", size)
    for top in range(0, size[1], tile.height):
        for left in range(0, size[0], tile.width):
            sheet.paste(tile, (left, top))
    return sheet


def _faded(sheet: Image.Image, strength: Values) -> Image.Image:
    """A sheet's opacity, weakened by a field."""
    field = Image.fromarray((strength * 255).astype(np.uint8)).resize(sheet.size, Image.Resampling.BILINEAR)
    return ImageChops.multiply(sheet.getchannel("A"), field)
