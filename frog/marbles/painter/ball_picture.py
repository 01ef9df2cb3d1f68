"""Pictures of balls: the special ones wherever they show, and the rest in thumbnails and previews."""

import numpy as np
from PIL import Image, ImageFilter

from frog.core.geometry import Rgb
from frog.engine.art import sprites
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render.skin import PICTURE_SPAN
from frog.marbles.rules.balls import RGB, Color

_DARK_BALLS = Color.RED, Color.BLUE, Color.PURPLE
_BOLD_ZOOM = 1.15
_IN_ICE = 0.72  # Of the picture's side, what the ball in the ice takes up.
_ICE_SYMBOL_ZOOM, _MUD_SYMBOL_ZOOM = 0.82, 0.73  # Small enough to leave room for the color, or the mud.
_MUD_SYMBOL, _MUD_GROOVE = (255, 240, 208), (40, 20, 6)


def ball_picture(color: Color, frozen: bool, diameter: float) -> Image.Image:
    if color in RGB and not frozen:
        return _sphere(face(color), round(diameter * ART_SCALE))
    side = round(diameter * ART_SCALE * PICTURE_SPAN)
    return special_picture(color, frozen).resize((side, side), Image.Resampling.LANCZOS)


def face(color: Color, high_contrast: bool = False) -> Image.Image:
    """The square that is wrapped round a plain ball: its color, and its symbol."""
    symbol = sprites.load(f"symbol-{color}")
    square = Image.new("RGBA", symbol.size, RGB[color])
    if not high_contrast:
        return Image.alpha_composite(square, symbol)
    fill, edge = ("white", "black") if color in _DARK_BALLS else ("black", "white")
    return _stamped(square, color, _BOLD_ZOOM, fill, edge)


def special_picture(
    color: Color, frozen: bool = False, muddy: bool = False, high_contrast: bool = False
) -> Image.Image:
    """A stone, a wild ball, or a ball in ice, in mud or in both."""
    if color not in RGB:
        return _art(color, high_contrast)
    if not frozen:
        return _muddy(color, high_contrast)
    block = sprites.load("ball-ice-back")
    side = 2 * round(block.width * _IN_ICE * (PICTURE_SPAN if muddy else 1) / 2)
    if muddy:
        inside = _muddy(color, high_contrast).resize((side, side), Image.Resampling.LANCZOS)
    else:
        inside = _sphere(_zoomed(face(color, high_contrast), _ICE_SYMBOL_ZOOM, RGB[color]), side)
    block.alpha_composite(inside, ((block.width - side) // 2,) * 2)
    return Image.alpha_composite(block, _art("ice", high_contrast))


def _art(kind: str, high_contrast: bool) -> Image.Image:
    art = sprites.load(f"ball-{kind}")
    return Image.alpha_composite(art, sprites.load(f"ball-{kind}-bold")) if high_contrast else art


def _muddy(color: Color, high_contrast: bool) -> Image.Image:
    mud = sprites.load("ball-mud")
    if high_contrast:
        return _stamped(mud, color, _MUD_SYMBOL_ZOOM * _BOLD_ZOOM, "white", "black")
    return _stamped(mud, color, _MUD_SYMBOL_ZOOM, _MUD_SYMBOL, _MUD_GROOVE)


def _stamped(image: Image.Image, color: Color, zoom: float, fill: str | Rgb, edge: str | Rgb) -> Image.Image:
    """With the outline of a color's symbol on it, in other inks."""
    shape = _zoomed(sprites.load(f"symbol-{color}").getchannel("A"), zoom)
    image.paste(edge, mask=shape.filter(ImageFilter.GaussianBlur(3)).point(lambda alpha: min(255, 6 * alpha)))
    image.paste(fill, mask=shape.point(lambda alpha: min(255, max(0, 3 * alpha - 300))))
    return image


def _zoomed(square: Image.Image, zoom: float, around: Rgb | None = None) -> Image.Image:
    margin = square.width * (1 - 1 / zoom) / 2
    box = margin, margin, square.width - margin, square.height - margin
    return square.transform(
        square.size, Image.Transform.EXTENT, box, Image.Resampling.BICUBIC, fillcolor=around
    )


def _sphere(square: Image.Image, side: int) -> Image.Image:
    """As the shader would light it."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    light = 0.5 + 0.62 * np.clip(0.7 * z - 0.45 * x - 0.56 * y, 0, 1)
    gleam = np.exp(-((x + 0.42) ** 2 + (y + 0.5) ** 2) * 32)
    paint = np.asarray(square.resize((side, side), Image.Resampling.LANCZOS), float)
    pixels = paint * light[..., None] + 220 * gleam[..., None]
    pixels[..., 3] = (1 - np.hypot(x, y)) * side * 128
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
