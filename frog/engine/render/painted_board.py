"""A level's static picture, and painting it on a thread so that no frame waits. It needs no display."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from frog.core.geometry import Circle
from frog.core.level import Level

LARGEST_SCALE = 3  # A larger window stretches the picture.


@dataclass(frozen=True)
class PaintedBoard:
    image: Image.Image
    # Tells the ball shader what lies over a ball; None when nothing does. R counts the topmost of the
    # course's covers from 1, G is its opacity, and B is the shadow that it throws.
    covers: Image.Image | None
    open_water: tuple[Circle, ...]  # Where wildlife has room, in board pixels.
    is_picture: bool = False  # The author's own, on which the theme's wildlife would be out of place.
    fault: str = ""  # Why the theme stands in for that picture.


PaintBoard = Callable[[Level, float], PaintedBoard]  # From a level and a scale.


class Painting(NamedTuple):
    level: Level
    scale: float
    board: Future[PaintedBoard]


def background_paint(paint: PaintBoard, level: Level, scale: float) -> Painting:
    painter = ThreadPoolExecutor(1, "painter")
    board = painter.submit(paint, level, scale)
    painter.shutdown(wait=False)
    return Painting(level, scale, board)
