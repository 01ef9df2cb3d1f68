"""The warning of stones at the frog that they are coming for, which is where its player is looking."""

import math

from frog.core.geometry import GOLDEN_ANGLE, Point, ahead
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.frog import Frog

COUNT_SIZE = 30
_RING_RADIUS = 84
_TURN_STEP = math.tau / 120  # Of the count round the frog, so that most frames can reuse the last one's.
_BADGE_RADIUS, _BADGE_SCALE = 82, 0.78
_STONE_ART, _STONE = 58, 30  # Pixels across: in its picture, and beside the badge.
_MOST_SHOWN = 6


def draw_stone(canvas: Canvas, x: float, y: float, size: float, angle: float = 0) -> None:
    """As a sprite, since a ball in the top layer would cost a draw call."""
    for art in ("ball-stone", "ball-stone-bold")[: 1 + canvas.settings.high_contrast]:
        canvas.sprite(Layer.TOP, art, x, y, size / _STONE_ART, angle=angle)


def draw_alarm(canvas: Canvas, frog: Frog, stones: int, fuse: float, time: float) -> None:
    """The ring is under the frog and the count is behind it, so neither hides its ball or its guide."""
    at, throb = (frog.x, frog.y), canvas.flicker(time * 14)
    canvas.sprite(Layer.GROUND, "versus-alarm", *at, 1 + 0.025 * throb)
    spark = ahead(at, math.tau * fuse - math.pi / 2, _RING_RADIUS)
    canvas.sprite(Layer.TOP, "sparkle", *spark, 1.5 + 0.25 * throb, angle=throb, color=style.GOLD)
    behind = round((frog.angle + math.pi) / _TURN_STEP) * _TURN_STEP
    canvas.draw_cached(_draw_count, at, behind, stones, canvas.settings.high_contrast)


def _draw_count(canvas: Canvas, frog: Point, behind: float, stones: int, _high_contrast: bool) -> None:
    """The contrast is passed only to tell two cached pictures apart."""
    for index in range(min(stones, _MOST_SHOWN)):
        turn = (0.52 + 0.33 * (index // 2)) * (-1) ** index
        draw_stone(canvas, *ahead(frog, behind + turn, _RING_RADIUS), _STONE, index * GOLDEN_ANGLE)
    x, y = ahead(frog, behind, _BADGE_RADIUS)
    canvas.sprite(Layer.TOP, "boss-alert", x, y, _BADGE_SCALE)
    canvas.number(str(stones), x, y - 1, COUNT_SIZE)
