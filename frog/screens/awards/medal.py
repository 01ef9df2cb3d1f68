"""A medal: a frame of its metal, with an icon on it."""

from frog.awards.achievements import Achievement
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style

_FRAME, _ICON = 112, 58  # Their sides, at full size.
_ICON_Y = -5  # The ribbons hang below it.
_UNEARNED = 112, 128, 132


def draw_medal(
    canvas: Canvas, achievement: Achievement, x: float, y: float, size: float, earned: bool = True
) -> None:
    scale = size / _FRAME
    canvas.sprite(Layer.TOP, f"medal-{achievement.metal if earned else 'blank'}", x, y, scale)
    fit = _ICON / max(canvas.atlas.size(achievement.icon))
    color = style.WHITE if earned else _UNEARNED
    canvas.sprite(Layer.TOP, achievement.icon, x, y + _ICON_Y * scale, fit * scale, color=color)
