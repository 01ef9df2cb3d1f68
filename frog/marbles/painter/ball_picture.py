"""A ball as the shader would light it, for thumbnails and previews."""

import numpy as np
from PIL import Image

from frog.engine.render.cutouts import cutout
from frog.engine.render.sprites import ART_SCALE
from frog.marbles.rules.balls import RGB, Color


def ball_picture(color: Color, frozen: bool, diameter: float) -> Image.Image:
    side = round(diameter * ART_SCALE)
    symbol = cutout(f"symbol-{color}").resize((side, side), Image.Resampling.LANCZOS)
    skin = Image.alpha_composite(Image.new("RGBA", (side, side), RGB[color]), symbol)
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    light = 0.5 + 0.62 * np.clip(0.7 * z - 0.45 * x - 0.56 * y, 0, 1)
    gleam = np.exp(-((x + 0.42) ** 2 + (y + 0.5) ** 2) * 32)
    pixels = np.asarray(skin, float) * light[..., None] + 220 * gleam[..., None]
    pixels[..., 3] = (1 - np.hypot(x, y)) * side * 128
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
