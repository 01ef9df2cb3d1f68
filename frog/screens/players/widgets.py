"""The Players screen's own buttons, and its picture of the frog."""

import math
from dataclasses import dataclass

from frog.engine.art.palettes import in_palette
from frog.engine.effects.easing import hump
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button

_CHEER_SECONDS = 0.5


@dataclass(eq=False, kw_only=True)
class PlayerRow(Button):
    color: str

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y, width, height = self.box
        plates.frame(canvas, art, self.box)
        if self.lit:
            plates.frame(canvas, "bar", Box(x, y - 2, width - 24, height - 24), opacity=0.8)
        canvas.sprite(Layer.TOP, in_palette("frog-portrait", self.color), x - width / 2 + 56, y - 2, 0.62)
        room, color = width - 124, style.GOLD if self.lit else style.CREAM
        canvas.fitted_text(self.label, x - width / 2 + 92, y - 2, self.size, color, align=LEFT, room=room)


@dataclass(eq=False, kw_only=True)
class Swatch(Button):
    color: str

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y = self.box[:2]
        canvas.sprite(Layer.TOP, art.replace("button", "badge"), x, y, 0.8)
        canvas.sprite(Layer.TOP, in_palette("frog-portrait", self.color), x, y, 0.62)
        if self.lit:
            canvas.sprite(Layer.TOP, "star", x + 24, y + 21, 0.34)


def draw_frog(canvas: Canvas, x: float, y: float, time: float, since_change: float) -> None:
    """The current player's. It breathes and blinks, and hops for joy at a change."""
    cheering = since_change < _CHEER_SECONDS
    hop = hump(since_change / _CHEER_SECONDS) if cheering and not canvas.settings.reduced_motion else 0
    size, breath = 1.1 + 0.14 * hop, (1 + 0.016 * math.sin(time * 2.4), 1)
    eyes = ["frog-eyes-shut"] if time % 3.1 > 2.96 else ["frog-eyes", "frog-pupils"]
    canvas.sprite(Layer.TOP, "glow", x, y, 4.4, color=style.FOAM, opacity=0.3, glow=True)
    canvas.sprite(Layer.TOP, "frog-shadow", x + 5, y + 7, 1.1, opacity=1 - hop / 2)
    for part in ("frog-body", "frog-head", *(["frog-eyes-happy"] if cheering else eyes)):
        canvas.sprite(Layer.TOP, part, x, y - 12 * hop, size, stretch=breath)
