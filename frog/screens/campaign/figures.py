"""The frog and the bosses as they stand on the map and in the story."""

import math
from typing import Literal

from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.frontend import Character

Mood = Literal["fierce", "beaten", "party"]
_SHADOW = 0, 8, 12


def draw_boss(
    canvas: Canvas, boss: Character, at: Point, size: float, time: float, mood: Mood, color: Rgb = style.WHITE
) -> None:
    """It looms and sways. Once beaten, it sags under a white flag, and sees stars."""
    x, y = at
    _draw_shadow(canvas, (x + 6 * size, y + 70 * size), 1.3 * size)
    breath = 0.02 * canvas.flicker(2.2 * time)
    angle, rise = 0.035 * canvas.flicker(0.9 * time), 5 * canvas.flicker(1.6 * time)
    if mood == "beaten":
        wave = 0.25 + 0.12 * canvas.flicker(3 * time)
        canvas.sprite(
            Layer.TOP, "map-flag", x + 116 * size, y - 50 * size, 1.3 * size, angle=wave, color=color
        )
        angle, rise, breath = angle - 0.2, -10, breath - 0.06
    bare = f"{boss.portrait}-bare"
    body = bare if mood == "beaten" and bare in canvas.atlas else boss.portrait
    for art in (body,) if mood == "fierce" else (body, f"{boss.portrait}-{mood}"):
        stretch = 1 - breath / 2, 1 + breath
        canvas.sprite(Layer.TOP, art, x, y - rise * size, size, angle=angle, stretch=stretch, color=color)
    for star in range(3 if mood == "beaten" else 0):
        turn = (0 if canvas.settings.reduced_motion else 2.4 * time) + star * math.tau / 3
        place = x + 70 * size * math.cos(turn), y + size * (16 * math.sin(turn) - 92)
        canvas.sprite(Layer.TOP, "star", *place, 0.34 * size, angle=turn)


def draw_frog(
    canvas: Canvas, at: Point, size: float, time: float, is_talking: bool, color: Rgb = style.WHITE
) -> None:
    x, y = at
    _draw_shadow(canvas, (x + 4 * size, y + 80 * size), size)
    is_open = is_talking and canvas.flicker(19 * time) > -0.3
    breath = 0.015 * canvas.flicker(2.6 * time)
    art = "story-frog-talking" if is_open else "story-frog"
    canvas.sprite(
        Layer.TOP, art, x, y - 80 * size * breath, size, stretch=(1 - breath, 1 + breath), color=color
    )


def _draw_shadow(canvas: Canvas, at: Point, size: float) -> None:
    canvas.sprite(Layer.TOP, "glow", *at, 2.4 * size, stretch=(1, 0.42), color=_SHADOW, opacity=0.75)
