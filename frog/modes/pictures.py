"""Pictures of a level of any mode."""

from random import Random

from PIL import Image

from frog.core.level import Level
from frog.engine.art.cutouts import cutout, paste
from frog.engine.render.painted_board import PaintedBoard
from frog.modes import mode_of, start_game


def paint_board(level: Level, scale: float = 1) -> PaintedBoard:
    return mode_of(level).painter.board(level, scale)


def paint_level(level: Level, scale: float = 1) -> Image.Image:
    """The level as it stands once it has opened."""
    image, painter = paint_board(level, scale).image, mode_of(level).painter
    for sprite, at, size, angle in painter.stills(level):
        paste(image, cutout(sprite), at, scale, size, angle)
    painter.figures(image, start_game(level, Random(level.name).getrandbits(16)), scale)
    return image
