"""Drawing that the parts of a boss fight share."""

import math

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, Rgb, clamp
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer

SILVER: Rgb = (205, 226, 250)
_BEAD_SPACING = 27


def draw_countdown(
    canvas: Canvas, at: Point, radius: float, left: float, color: Rgb, opacity: float = 1
) -> None:
    """A ring of beads that go out one by one, as `left` runs from 1 to 0."""
    count = round(math.tau * radius / _BEAD_SPACING)
    for index in range(math.ceil(left * count)):
        turn = -math.tau * (index + 0.5) / count
        x, y = at[0] + radius * math.sin(turn), at[1] - radius * math.cos(turn)
        size = clamp(left * count - index)
        canvas.sprite(Layer.TOP, "boss-bead", x, y, size, angle=turn, color=color, opacity=opacity)


def draw_face(canvas: Canvas, kind: str, at: Point, side: float, angle: float, color: Rgb) -> None:
    name = f"{kind}-face"
    canvas.sprite(Layer.TOP, name, *at, side / max(canvas.atlas.size(name)), angle=angle, color=color)


def beside(at: Point, reach: float, side: int) -> Point:
    """Over a shoulder, left for -1 and right for 1, or as near to that as stays in sight."""
    x, y = at[0] + side * reach * 0.85, at[1] - reach * 0.55
    return min(max(x, 36), WIDTH - 36), min(max(y, HUD_HEIGHT + 38), HEIGHT - 36)
