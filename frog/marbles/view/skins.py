"""The picture that is wrapped round a ball: its color, and its symbol."""

from PIL import Image, ImageFilter

from frog.engine.render import sprites
from frog.marbles.rules.balls import RGB, Color

_DARK_BALLS = Color.RED, Color.BLUE, Color.PURPLE
_BOLD_ZOOM = 1.15


def render_skin(color: str, high_contrast: bool) -> Image.Image:
    symbol = sprites.load(f"symbol-{color}")
    skin = Image.new("RGBA", symbol.size, RGB[Color(color)])
    if not high_contrast:
        return Image.alpha_composite(skin, symbol)
    margin = symbol.width * (1 - 1 / _BOLD_ZOOM) / 2
    box = margin, margin, symbol.width - margin, symbol.height - margin
    shape = symbol.getchannel("A").resize(symbol.size, Image.Resampling.BICUBIC, box)
    face, edge = ("white", "black") if color in _DARK_BALLS else ("black", "white")
    skin.paste(edge, mask=shape.filter(ImageFilter.GaussianBlur(3)).point(lambda alpha: min(255, 6 * alpha)))
    skin.paste(face, mask=shape.point(lambda alpha: min(255, max(0, 3 * alpha - 300))))
    return skin
