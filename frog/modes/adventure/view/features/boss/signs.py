"""Drawing that the parts of a boss fight share."""

import math
from collections.abc import Sequence

from frog.core.geometry import HUD_HEIGHT, WIDTH, Point, Rgb, clamp
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.style import GOLD
from frog.modes.adventure.view.features.boss.joint import Joint

SILVER: Rgb = (205, 226, 250)
_BEAD_SPACING = 27
_SIGN_RADIUS = 38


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


def draw_dizzy_stars(canvas: Canvas, head: Joint, radii: Point, time: float) -> None:
    for index in range(4):
        turn = time * 4 + index * math.tau / 4
        star = head.at(radii[0] * math.cos(turn), radii[1] * math.sin(turn), turn)
        star.draw(canvas, "star-bit", color=GOLD)


def draw_glints(canvas: Canvas, middle: Joint, places: Sequence[Point], time: float) -> None:
    """They sparkle in turn."""
    for index, place in enumerate(places):
        size = 1.25 * max(0, math.sin(time * 4 + index * 2.1))
        canvas.sprite(middle.layer, "sparkle", *middle.point(*place), size * middle.tall)


def draw_face(canvas: Canvas, kind: str, at: Point, side: float, angle: float, color: Rgb) -> None:
    name = f"{kind}-face"
    canvas.sprite(Layer.TOP, name, *at, side / max(canvas.atlas.size(name)), angle=angle, color=color)


def beside(at: Point, reach: float, side: int) -> Point:
    """Over a shoulder, left for -1 and right for 1. By an edge it takes the other one."""
    across, up = side * reach * 0.85, reach * 0.55
    if not _SIGN_RADIUS < at[0] + across < WIDTH - _SIGN_RADIUS:
        across = -across
    return at[0] + across, max(at[1] - up, HUD_HEIGHT + _SIGN_RADIUS)
