"""Pieces of the screens that games end on."""

import math

from frog.view import lettering, theme
from frog.view.canvas import Canvas
from frog.view.layers import Layer
from frog.view.picture import Standing


def record_line(canvas: Canvas, standing: Standing, x: float, y: float, age: float) -> None:
    if not standing.record_beaten:
        if standing.record:
            canvas.text(f"Top score: {theme.figure(standing.record)}", x, y)
        return
    text = "New top score!"
    canvas.text(text, x, y, color=theme.GOLD)
    for side in (-1, 1):
        beside = x + side * (lettering.width(text, theme.BODY) / 2 + 36)
        shine = 0.6 + 0.3 * math.sin(age * 4)
        canvas.sprite(Layer.TOP, "glow", beside, y, 1.4, color=theme.GOLD, opacity=shine, glow=True)
        canvas.sprite(Layer.TOP, "crown", beside, y - 2, angle=side * 0.15 * math.sin(age * 4))
