"""The order in which a board is painted."""

import zlib
from collections.abc import Sequence
from functools import partial
from random import Random

from frog.content.painter.art import Art
from frog.content.painter.ground import laid_over, load_background, shaded
from frog.content.painter.sheet import Sheet
from frog.content.painter.water import paint_water
from frog.content.themes import load_theme
from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.painted_board import PaintedBoard
from frog.marbles.painter.channel import paint_channel
from frog.marbles.painter.covers import paint_covers
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.layout import lay_out
from frog.marbles.rules.level import MarbleLevel


def paint_marble_board(
    level: MarbleLevel, scale: float = 1.0, fittings: Sequence[Fittings] = ()
) -> PaintedBoard:
    """The same level always gives the same board, and looks the same at every scale."""
    theme = load_theme(level.theme)
    art = Art(level.theme)
    seed = zlib.crc32(level.name.encode(errors="replace"))
    picture, fault = load_background(level, scale)
    layout = lay_out(level, theme, Random(seed), fittings, scenery=not picture)

    # What stands above the water comes first, because the water shows its shadows and ripples.
    surface = Sheet(art, scale, (0, 0, round(WIDTH * scale), round(HEIGHT * scale)))
    for stamp in layout.stamps:
        surface.stamp(stamp)
    if level.channel or fault:
        paint_channel(surface, level, theme, seed)

    water = partial(paint_water, surface, layout.shallows, theme.water, Random(seed))
    image = shaded(laid_over(picture, water), surface) if picture else water()
    image.paste(surface.image, mask=surface.image)
    covers = paint_covers(image, level.course, art, scale)
    if layout.over_tracks:
        top = Sheet(art, scale, (0, 0, *image.size))
        for stamp in layout.over_tracks:
            top.stamp(stamp)
        image.paste(top.image, mask=top.image)
    return PaintedBoard(image, covers, layout.pools, bool(picture), fault)
