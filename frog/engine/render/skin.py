"""What a ball is drawn from."""

from enum import Enum, auto
from typing import NamedTuple

from PIL.Image import Image

PICTURE_SPAN = 1.2  # The side of a finished picture in ball diameters, with its corners and its shadow.
PICTURE_ROLL = 2  # Added to a ball's roll, it tells the shader to show a finished picture.


class Finish(Enum):
    WRAPPED = auto()  # Round a sphere, which the shader lights and rolls.
    PICTURE = auto()  # Lit already, and of any outline.
    SHIMMERING = auto()  # A picture whose hues go round the color wheel.


class Skin(NamedTuple):
    image: Image
    finish: Finish = Finish.WRAPPED
