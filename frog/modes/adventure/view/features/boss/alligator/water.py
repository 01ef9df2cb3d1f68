"""The water around the alligator: its murk, its ripples, and the bubbles that give it away."""

from frog.core.geometry import GOLDEN_ANGLE, Point, Rgb, ahead, clamp
from frog.engine.effects.easing import ease_out, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.modes.adventure.view.features.boss.joint import Joint

_MURK: Rgb = (4, 34, 40)
_BUBBLES = 11


def draw_murk(canvas: Canvas, at: Point, size: float, opacity: float = 1) -> None:
    """Foam shows against it, and on a dry board it is the water."""
    canvas.sprite(Layer.GROUND, "glow", *at, size, color=_MURK, opacity=0.9 * opacity)


def draw_ripples(canvas: Canvas, at: Point, phase: float, sizes: Point, foam: Rgb, opacity: float) -> None:
    """Two rings, that each grow from one size to the other."""
    for index in range(2 if opacity else 0):
        age = (phase + index / 2) % 1
        size = sizes[0] + (sizes[1] - sizes[0]) * age
        ripple = Joint(Layer.GROUND, *at, index * 2, size, size)
        ripple.draw(canvas, "swimmer-ripple", color=foam, opacity=opacity * hump(age))


def draw_bubbles(canvas: Canvas, at: Point, time: float, boil: float, foam: Rgb) -> None:
    """Each swells and bursts, and the next comes up somewhere else."""
    canvas.sprite(Layer.GROUND, "glow", *at, 2.6, color=(110, 255, 190), opacity=0.55 * boil, glow=True)
    draw_ripples(canvas, at, time * 1.3, (0.5, 1.4), foam, clamp(1.5 * boil))
    for index in range(_BUBBLES):
        count, age = divmod(time * 1.5 + index / _BUBBLES, 1)
        x, y = ahead(at, GOLDEN_ANGLE * (index + count * _BUBBLES), 14 + 42 * boil * (index * 0.618 % 1))
        size = boil * (0.85 + 0.3 * (index % 3)) * (ease_out(age * 1.4) + 3 * max(0, age - 0.88))
        canvas.sprite(Layer.GROUND, "alligator-bubble", x, y - 8 * age, size, opacity=clamp((1 - age) * 8))
