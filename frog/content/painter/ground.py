"""What a board is painted on: its author's picture, or else the theme's own ground."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from frog.content.painter.sheet import Sheet, fallen
from frog.core.geometry import HEIGHT, WIDTH
from frog.core.level import AssetError, Level

_SHADOW_COLOR = (4, 10, 16)
_SHADOW_DROP, _SHADOW_BLUR = 7, 4  # Board pixels.
_SHADOW_OPACITY = [min(165, round(alpha * 1.1)) for alpha in range(256)]


class Background(NamedTuple):
    picture: Image.Image | None = None
    fault: str = ""  # Why the theme stands in for the picture that the level names.


def load_background(level: Level, scale: float) -> Background:
    if not level.background:
        return Background()
    from frog.content.media.pictures import load_picture

    try:
        return Background(load_picture(level.background, (round(WIDTH * scale), round(HEIGHT * scale))))
    except AssetError as error:
        return Background(fault=error.notice)


def laid_over(picture: Image.Image, ground: Callable[[], Image.Image]) -> Image.Image:
    """The theme's ground shows wherever the picture is see-through."""
    if picture.mode == "RGB":
        return picture
    image = ground()
    image.paste(picture, mask=picture)
    return image


def shaded(image: Image.Image, surface: Sheet) -> Image.Image:
    """What stands on a picture throws a shadow, and a little all round, which parts it from any color."""
    outline = surface.image.getchannel("A")
    both = ImageChops.lighter(outline, fallen(outline, _SHADOW_DROP * surface.scale))
    blurred = both.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * surface.scale))
    image.paste(_SHADOW_COLOR, mask=blurred.point(_SHADOW_OPACITY))
    return image
