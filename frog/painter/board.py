"""The order in which a board is painted."""

import zlib
from dataclasses import dataclass
from random import Random

from PIL import Image

from frog.painter.art import Art
from frog.painter.canvas import Canvas
from frog.painter.channel import paint_channel
from frog.painter.covers import paint_covers
from frog.painter.garden import paint_garden
from frog.painter.layout import lay_out
from frog.painter.room import Circle
from frog.painter.themes import THEMES
from frog.painter.water import paint_water
from frog.rules.geometry import HEIGHT, WIDTH
from frog.rules.level import Level, MarbleLevel


@dataclass(frozen=True)
class Board:
    image: Image.Image
    # Tells the ball shader what lies over a ball; None when nothing does. R counts the topmost of the
    # course's covers from 1, G is its opacity, and B is the shadow that it throws.
    covers: Image.Image | None
    open_water: tuple[Circle, ...]  # Where fish have room to swim, in board pixels.


def paint_board(level: Level, scale: float = 1.0) -> Board:
    """The same level always gives the same board, and looks the same at every scale."""
    if not isinstance(level, MarbleLevel):
        return Board(paint_garden(scale), None, ())
    theme = THEMES[level.theme]
    art = Art(theme.folder)
    seed = zlib.crc32(level.name.encode(errors="replace"))
    layout = lay_out(level, theme, Random(seed))

    # What stands above the water comes first, because the water shows its shadows and ripples.
    surface = Canvas(art, scale, (0, 0, round(WIDTH * scale), round(HEIGHT * scale)))
    for stamp in layout.stamps:
        surface.stamp(stamp)
    paint_channel(surface, level, theme, Random(seed))

    image = paint_water(surface, layout.shallows, theme.water, Random(seed))
    image.paste(surface.image, mask=surface.image)
    covers = paint_covers(image, level.course, art, scale)
    return Board(image, covers, layout.pools)
