"""The line about the top score, on the screens that games end on."""

import math

from frog.core.formatting import format_number
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style


def draw_record_line(canvas: Canvas, hud_state: HudState, x: float, y: float, age: float) -> None:
    if not hud_state.record_beaten:
        if hud_state.record:
            canvas.text(f"Top score: {format_number(hud_state.record)}", x, y)
        return
    text = "New top score!"
    canvas.text(text, x, y, color=style.GOLD)
    for side in (-1, 1):
        beside = x + side * (fonts.width(text, style.BODY) / 2 + 36)
        shine = 0.6 + 0.3 * math.sin(age * 4)
        canvas.sprite(Layer.TOP, "glow", beside, y, 1.4, color=style.GOLD, opacity=shine, glow=True)
        canvas.sprite(Layer.TOP, "crown", beside, y - 2, angle=side * 0.15 * math.sin(age * 4))
