"""Small things that fly over any board. Each is a function of time alone, drawn on the lowest layer."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from frog.core.geometry import HEIGHT, WIDTH, Circle
from frog.engine.effects.easing import hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer

_FIREFLY = (215, 255, 120)
# Places that fill the board evenly, however many are taken.
SCATTERED = [((0.5 + n * 0.7549) % 1 * WIDTH, (0.5 + n * 0.5698) % 1 * HEIGHT) for n in range(22)]


KindT = TypeVar("KindT")


def thinned(canvas: Canvas, kinds: Sequence[KindT]) -> Sequence[KindT]:
    """The kinds that the machine has time for."""
    return kinds[: int(len(kinds) * canvas.detail)]


def draw_butterflies(canvas: Canvas, sprite: str, homes: Iterable[Circle], time: float) -> None:
    for index, (x, y, radius) in enumerate(homes):
        t = time * 0.5 + index * 2.1
        heading = math.atan2(1.3 * math.cos(1.3 * t), -math.sin(t))
        at = x + 0.8 * radius * math.cos(t), y + 0.8 * radius * math.sin(1.3 * t)
        wings = 1, 0.35 + 0.65 * abs(math.sin(time * 9 + index))
        canvas.sprite(Layer.GROUND, sprite, *at, angle=heading, stretch=wings)


def draw_fireflies(canvas: Canvas, time: float) -> None:
    for index, (x, y) in enumerate(SCATTERED[:16]):
        if light := hump((time / 3.2 + index * 0.37) % 1.3):
            x += 50 * math.sin(time * 0.31 + index) + 14 * math.sin(time * 1.1 + index * 3)
            y += 36 * math.cos(time * 0.27 + index * 2)
            canvas.sprite(Layer.GROUND, "glow", x, y, 0.6, color=_FIREFLY, opacity=0.7 * light, glow=True)
            canvas.sprite(Layer.GROUND, "dot", x, y, 0.45, color=_FIREFLY, opacity=light, glow=True)


def draw_falling_leaves(canvas: Canvas, sprite: str, count: int, time: float) -> None:
    for index, (x, y) in enumerate(SCATTERED[:count]):
        near = 0.7 + index % 4 * 0.1
        swing = time * 1.3 + index * 1.7
        x = (x + 20 * time * near + 30 * math.sin(swing)) % (WIDTH + 40) - 20
        y = (y + 34 * time * near + 7 * math.cos(2 * swing)) % (HEIGHT + 40) - 20
        tumble = 1, 0.65 + 0.35 * math.cos(time * 3 + index)
        canvas.sprite(Layer.GROUND, sprite, x, y, near, angle=index + math.cos(swing), stretch=tumble)
