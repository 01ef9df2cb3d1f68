"""The sprites' pictures, as they go into the atlas."""

from functools import cache

from PIL import Image, ImageFilter

from frog.marbles.rules.balls import RGB, Color
from frog.system.paths import RESOURCES

_FOLDER = RESOURCES / "art" / "sprites"
_DARK_BALLS = Color.RED, Color.BLUE, Color.PURPLE
_BOLD_ZOOM = 1.15


@cache
def names() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.png"))


def load(name: str) -> Image.Image:
    """`symbol-red` is a red ball's whole skin, and `bold-red` the same in high contrast."""
    kind, _, color = name.partition("-")
    if kind not in ("symbol", "bold"):
        return Image.open(_FOLDER / f"{name}.png").convert("RGBA")
    symbol = Image.open(_FOLDER / f"symbol-{color}.png").convert("RGBA")
    skin = Image.new("RGBA", symbol.size, RGB[Color(color)])
    if kind == "symbol":
        return Image.alpha_composite(skin, symbol)
    margin = symbol.width * (1 - 1 / _BOLD_ZOOM) / 2
    box = margin, margin, symbol.width - margin, symbol.height - margin
    shape = symbol.getchannel("A").resize(symbol.size, Image.Resampling.BICUBIC, box)
    face, edge = ("white", "black") if color in _DARK_BALLS else ("black", "white")
    skin.paste(edge, mask=shape.filter(ImageFilter.GaussianBlur(3)).point(lambda alpha: min(255, 6 * alpha)))
    skin.paste(face, mask=shape.point(lambda alpha: min(255, max(0, 3 * alpha - 300))))
    return skin
