"""The kinds of wildlife that a theme can ask for. Each is a function of time alone, drawn below the balls."""

import math
from collections.abc import Callable

from frog.content.themes import Wildlife, load_theme
from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.effects.easing import ease_out, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style

_UNDER_WATER = (150, 205, 205)
_FIREFLY = (215, 255, 120)
# Places that fill the board evenly, however many are taken.
_SCATTERED = [((0.5 + n * 0.7549) % 1 * WIDTH, (0.5 + n * 0.5698) % 1 * HEIGHT) for n in range(22)]


def draw_wildlife(canvas: Canvas, theme: str, time: float) -> None:
    for kind in load_theme(theme).wildlife:
        _KINDS[kind](canvas, theme, time)


def _fish(canvas: Canvas, theme: str, time: float) -> None:
    for index, pool in enumerate(canvas.backdrop.open_water):
        _one_fish(canvas, theme, time, index, *pool)


def _ripples(canvas: Canvas, _theme: str, time: float) -> None:
    for index, pool in enumerate(canvas.backdrop.open_water):
        _one_ripple(canvas, time, index, *pool)


def _butterflies(canvas: Canvas, theme: str, time: float) -> None:
    for index, (x, y, radius) in enumerate(canvas.backdrop.open_water):
        t = time * 0.5 + index * 2.1
        heading = math.atan2(1.3 * math.cos(1.3 * t), -math.sin(t))
        at = x + 0.8 * radius * math.cos(t), y + 0.8 * radius * math.sin(1.3 * t)
        wings = 1, 0.35 + 0.65 * abs(math.sin(time * 9 + index))
        canvas.sprite(Layer.GROUND, f"{theme}/butterfly", *at, angle=heading, stretch=wings)


def _fireflies(canvas: Canvas, _theme: str, time: float) -> None:
    for index, (x, y) in enumerate(_SCATTERED[:16]):
        if light := hump((time / 3.2 + index * 0.37) % 1.3):
            x += 50 * math.sin(time * 0.31 + index) + 14 * math.sin(time * 1.1 + index * 3)
            y += 36 * math.cos(time * 0.27 + index * 2)
            canvas.sprite(Layer.GROUND, "glow", x, y, 0.6, color=_FIREFLY, opacity=0.7 * light, glow=True)
            canvas.sprite(Layer.GROUND, "dot", x, y, 0.45, color=_FIREFLY, opacity=light, glow=True)


def _snow(canvas: Canvas, theme: str, time: float) -> None:
    for index, (x, y) in enumerate(_SCATTERED):
        near = 0.45 + index % 4 * 0.15
        x = (x + 14 * time * near + 18 * math.sin(time * 0.8 + index)) % (WIDTH + 40) - 20
        y = (y + 38 * time * near) % (HEIGHT + 40) - 20
        canvas.sprite(Layer.GROUND, f"{theme}/snowflake", x, y, near, angle=time * 0.6 + index, opacity=0.75)


_KINDS: dict[Wildlife, Callable[[Canvas, str, float], None]] = {
    "fish": _fish,
    "ripples": _ripples,
    "butterflies": _butterflies,
    "fireflies": _fireflies,
    "snow": _snow,
}


def _one_fish(canvas: Canvas, theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
    way = 1 if index % 2 else -1
    size = min(0.85, radius / 100)
    orbit = radius - 34 * size
    turn = way * (time + 0.9 * math.sin(time * 0.6 + index)) * 20 / orbit + index * 2.4
    x, y = x + orbit * math.cos(turn), y + orbit * math.sin(turn)
    sway = math.sin(time * 4 + index)
    heading = turn + way * (math.pi / 2 + 24 * size / orbit)
    for part, angle in (
        (f"{theme}/fish-tail", heading - way * 0.35 + 0.35 * sway),
        (f"{theme}/fish-body", heading - 0.05 * sway),
    ):
        canvas.sprite(Layer.GROUND, part, x, y, size, angle=angle, color=_UNDER_WATER, opacity=0.62)


def _one_ripple(canvas: Canvas, time: float, index: int, x: float, y: float, radius: float) -> None:
    count, t = divmod(time / 5 + index * 0.37, 1)
    if t > 0.6:  # Both rings have faded.
        return
    x, y = x + radius * 0.4 * math.cos(count * 2.4), y + radius * 0.4 * math.sin(count * 2.4)
    for lag in (0, 0.09):
        if strength := hump(math.sqrt(max(0, t - lag) * 2)):
            size = 0.65 * ease_out((t - lag) * 1.5)
            canvas.sprite(
                Layer.GROUND, "ring", x, y, size, color=style.FOAM, opacity=0.2 * strength, glow=True
            )
