"""The kinds of wildlife that a theme can ask for. Each is a function of time alone, drawn below the balls."""

import math
from collections.abc import Callable

from frog.content.themes import Wildlife, load_theme
from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.effects.easing import ease_out, hump, smooth
from frog.engine.effects.wildlife import SCATTERED, draw_butterflies, draw_fireflies, thinned
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style

_UNDER_WATER = (150, 205, 205)
_CRYSTAL_LIGHT = (170, 240, 230)
_DRIP_SECONDS, _FALL_SECONDS, _FALL = 3.7, 0.45, 110

Kind = Callable[[Canvas, str, float], None]  # It is given the theme and the time.


def draw_wildlife(canvas: Canvas, theme: str, time: float) -> None:
    for kind in thinned(canvas, load_theme(theme).wildlife):
        _KINDS[kind](canvas, theme, time)


def _in_each_pool(draw_one: Callable[[Canvas, str, float, int, float, float, float], None]) -> Kind:
    def draw(canvas: Canvas, theme: str, time: float) -> None:
        for index, (x, y, radius) in enumerate(canvas.ground.open_water):
            draw_one(canvas, theme, time, index, x, y, radius)

    return draw


def _glints(canvas: Canvas, _theme: str, time: float) -> None:
    for index, (x, y) in enumerate(SCATTERED):
        count, t = divmod(time / 4.5 + index * 0.618, 1)
        if t < 0.3:
            at = x + 60 * math.cos(count * 2.4 + index), y + 60 * math.sin(count * 2.4 + index)
            size = 0.55 * hump(t / 0.3)
            canvas.sprite(
                Layer.GROUND, "sparkle", *at, size, angle=2 * t, color=_CRYSTAL_LIGHT, opacity=0.6, glow=True
            )


def _butterflies(canvas: Canvas, theme: str, time: float) -> None:
    draw_butterflies(canvas, f"{theme}/butterfly", canvas.ground.open_water, time)


def _fireflies(canvas: Canvas, _theme: str, time: float) -> None:
    draw_fireflies(canvas, time)


def _snow(canvas: Canvas, theme: str, time: float) -> None:
    for index, (x, y) in enumerate(SCATTERED):
        near = 0.45 + index % 4 * 0.15
        x = (x + 14 * time * near + 18 * math.sin(time * 0.8 + index)) % (WIDTH + 40) - 20
        y = (y + 38 * time * near) % (HEIGHT + 40) - 20
        canvas.sprite(Layer.GROUND, f"{theme}/snowflake", x, y, near, angle=time * 0.6 + index, opacity=0.75)


def _sparks(canvas: Canvas, theme: str, time: float) -> None:
    """Each rises from the ground, swirls on the hot air and burns out."""
    for index, (x, y) in enumerate(SCATTERED):
        count, t = divmod(time / (3 + index % 4 * 0.5) + index * 0.37, 1)
        swirl = 5 * t + index
        x += 70 * math.cos(count * 2.4 + index) + 45 * t + 14 * math.sin(swirl)
        y += 75 - 150 * t
        heading = math.atan2(-150, 45 + 70 * math.cos(swirl))
        canvas.sprite(
            Layer.GROUND, f"{theme}/spark", x, y, 1.2 - 0.6 * t, angle=heading, opacity=hump(t), glow=True
        )


def _fish(canvas: Canvas, theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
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


def _snail(canvas: Canvas, theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
    """Its foot reaches out, and then its shell catches up."""
    way = 1 if index % 2 else -1
    orbit, stride = radius - 30, time * 2.2 + index * 2
    for part, lag, stretch in (("body", 0, 0.1 * math.sin(stride)), ("shell", 2.2, 0)):
        turn = way * 2.6 * (stride + 0.8 * math.sin(stride - 1.2 * lag) - lag) / orbit + index * 2.4
        at, heading = (x + orbit * math.cos(turn), y + orbit * math.sin(turn)), turn + way * math.pi / 2
        canvas.sprite(
            Layer.GROUND, f"{theme}/snail-{part}", *at, 0.8, angle=heading, stretch=(1 + stretch, 1 - stretch)
        )


def _drip(canvas: Canvas, theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
    count, age = divmod(time + index * 1.3, _DRIP_SECONDS)
    x, y = x + radius * 0.25 * math.cos(count * 2.4), y + radius * 0.25 * math.sin(count * 2.4)
    if (t := age / _FALL_SECONDS) < 1:
        canvas.sprite(Layer.GROUND, f"{theme}/drip", x, y - _FALL * (1 - t * t), 0.8, opacity=0.8 * t)
        return
    for lag in (0, 0.2):
        if 0 < (t := age - _FALL_SECONDS - lag) < 1:
            size, light = 0.4 * ease_out(t), 0.45 * (1 - t)
            canvas.sprite(
                Layer.GROUND,
                "ring",
                x,
                y,
                size,
                stretch=(1, 0.6),
                color=_CRYSTAL_LIGHT,
                opacity=light,
                glow=True,
            )


def _ripple(canvas: Canvas, _theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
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


def _crab(canvas: Canvas, theme: str, time: float, index: int, x: float, y: float, radius: float) -> None:
    """It faces the middle, and so circles it sideways: two dashes on, and one back, with rests between."""
    orbit = radius - 28
    dashes, t = divmod(time / 2.6 + index * 0.41, 1)
    rounds, dash = divmod(int(dashes), 3)
    walked = 46 * (rounds + dash + smooth(min(1, t / 0.4)) * (-1 if dash == 2 else 1))
    turn = walked / orbit + index * 2.4
    step = (0, 1, 2, 1)[int(walked / 3.5) % 4] if t < 0.4 else 1
    at = x + orbit * math.cos(turn), y + orbit * math.sin(turn)
    angle = turn - math.pi / 2 + 0.07 * math.sin(time * 2 + index)
    canvas.sprite(Layer.GROUND, f"{theme}/crab-{step}", *at, 0.95, angle=angle)


_KINDS: dict[Wildlife, Kind] = {
    "fish": _in_each_pool(_fish),
    "ripples": _in_each_pool(_ripple),
    "snails": _in_each_pool(_snail),
    "drips": _in_each_pool(_drip),
    "glints": _glints,
    "butterflies": _butterflies,
    "fireflies": _fireflies,
    "snow": _snow,
    "crabs": _in_each_pool(_crab),
    "sparks": _sparks,
}
