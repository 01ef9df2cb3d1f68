"""The boss's face, name and hearts in the HUD, and the heart that shows beside it when it is hit."""

import math
from typing import Any

from frog.core.geometry import Point, Rgb, clamp
from frog.engine.effects.easing import ease_out, hump, overshoot
from frog.engine.effects.words import legible
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.boss import HITS_PER_HEART
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.signs import beside, draw_face

NAME_SIZE = 16
_FACE_SIDE = 60
_HEART_WIDTH, _WIDEST_PITCH = 46, 29  # The first is its art's.
_SHOWN_SECONDS = 1.0
_BEATEN: Rgb = (150, 140, 150)


def draw_gauge(canvas: Canvas, figure: BossFigure[Any], room: Box) -> None:
    boss, left = figure.boss, room.x - room.width / 2
    _draw_portrait(canvas, figure, (left + _FACE_SIDE / 2 - 4, room.y - 1))
    middle, width = room.x + _FACE_SIDE / 2 - 2, room.width - _FACE_SIDE - 4
    canvas.draw_cached(_draw_name, figure.name, middle, room.y - 13, width, figure.tint)

    pitch = min(_WIDEST_PITCH, (width - 10) / boss.hearts)
    places = [(middle + pitch * (index - (boss.hearts - 1) / 2), room.y + 10) for index in range(boss.hearts)]
    size = min(pitch * 1.3, _WIDEST_PITCH - 1) / _HEART_WIDTH
    filled = round(boss.hearts * clamp(figure.entrance * 1.2))
    is_safe = not boss.is_ready
    whole = min(filled, boss.hearts_left)
    canvas.draw_cached(_draw_row, tuple(places), whole, size, is_safe)
    if whole and not is_safe:
        # The one that is being worn down stays large enough to read, however many there are.
        beat = 0.06 * max(0, canvas.flicker(figure.time * (4 + 2 * boss.phase))) ** 4
        swell = 0.66 + beat + 0.3 * hump(figure.since_hit / 0.25)
        x, y = places[whole - 1]
        canvas.sprite(Layer.TOP, _heart(boss.hits_left), x, y, swell)
    if figure.since_heart < _SHOWN_SECONDS:
        _draw_breaking(canvas, places[boss.hearts_left], 0.75, figure.since_heart / _SHOWN_SECONDS)


def draw_wound(canvas: Canvas, figure: BossFigure[Any], at: Point) -> None:
    """A player's eyes are on the boss, so what a hit did is shown there too."""
    if (age := figure.since_hit / _SHOWN_SECONDS) >= 1:
        return
    x, y = beside(at, figure.boss.radius + 44, -1)
    if figure.since_heart == figure.since_hit:
        _draw_breaking(canvas, (x, y), 1.5, age)
    else:
        size = 0.6 + 0.5 * overshoot(age * 5)
        canvas.sprite(Layer.TOP, _heart(figure.boss.hits_left), x, y, size, opacity=clamp(4 - 4 * age))


def _heart(hits_left: int) -> str:
    return f"boss-heart-{(hits_left - 1) % HITS_PER_HEART + 1}"


def _draw_name(canvas: Canvas, name: str, x: float, y: float, room: float, tint: Rgb) -> None:
    canvas.text(name, x, y, NAME_SIZE, legible(tint), room=room)


def _draw_row(canvas: Canvas, places: tuple[Point, ...], whole: int, size: float, is_safe: bool) -> None:
    for place in places[whole:]:
        canvas.sprite(Layer.TOP, "boss-heart-0", *place, size)
    for place in places[:whole]:
        canvas.sprite(Layer.TOP, "boss-heart-safe" if is_safe else "boss-heart-4", *place, size)


def _draw_portrait(canvas: Canvas, figure: BossFigure[Any], at: Point) -> None:
    boss, wince = figure.boss, 1 - clamp(figure.since_hit / 0.4)
    side = _FACE_SIDE * overshoot(figure.entrance * 5) * (1 + 0.2 * hump(figure.tell))
    angle = 0.3 * wince * canvas.flicker(figure.time * 40) - 0.5 * ease_out(figure.defeat * 3)
    color = _BEATEN if figure.defeat else style.ROSE if wince > 0.4 else style.WHITE
    draw_face(canvas, boss.kind, at, side, angle, color)
    for index in range(boss.phase if boss.hits_left else 0):
        throb = 0.55 + 0.07 * canvas.flicker(figure.time * 8 + 2 * index)
        canvas.sprite(Layer.TOP, "boss-anger", at[0] + 19 - 40 * index, at[1] - 17 + 3 * index, throb)


def _draw_breaking(canvas: Canvas, at: Point, size: float, age: float) -> None:
    """It swells, splits, and its halves tip away."""
    apart = clamp((age - 0.15) / 0.85)
    size *= 0.7 + 0.3 * overshoot(age * 6)
    for side in (-1, 1):
        x, y = at[0] + side * size * (1 + 20 * ease_out(apart)), at[1] + size * 36 * apart * apart
        angle = side * math.pi / 4 * apart
        canvas.sprite(
            Layer.TOP,
            "boss-heart-half",
            x,
            y,
            size,
            angle=angle,
            stretch=(-side, 1),
            opacity=clamp(3 - 3 * age),
        )
