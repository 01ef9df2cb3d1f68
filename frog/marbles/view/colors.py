"""The balls' colors, for text and light."""

from functools import cache

from frog.core.geometry import Rgb
from frog.engine.ui import style
from frog.marbles.rules.balls import RGB, Color

RAINBOW: tuple[Rgb, ...] = (
    *((255, 70, 90), (255, 160, 40), (255, 236, 70)),
    *((80, 230, 100), (70, 190, 255), (205, 100, 255)),
)


@cache
def bright(color: str | None) -> Rgb:
    """A ball's color at full strength. Gold stands in where there is no ball."""
    if color is None:
        return style.GOLD
    if color not in RGB:
        return style.CREAM
    rgb = RGB[Color(color)]
    gain = 215 / max(rgb)
    red, green, blue = (round(40 + part * gain) for part in rgb)
    return red, green, blue
