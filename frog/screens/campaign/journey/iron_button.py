"""The map's way to Iron Frog."""

from dataclasses import dataclass

from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import Card
from frog.engine.ui.widgets import Button

BOX = Box(1155, 104, 246, 60)
_SHUT = 150, 150, 160


@dataclass(eq=False, kw_only=True)
class IronButton(Button):
    is_shut: bool
    why: str  # Shown under it while it is shut and has the focus.

    def draw(self, canvas: Canvas, art: str) -> None:
        (x, y, width, _), tint = self.box, _SHUT if self.is_shut else style.WHITE
        y += 1 if art == "button-pressed" else -2
        plates.frame(canvas, art, self.box, tint)
        icon, size = ("lock", 0.45) if self.is_shut else ("iron-face", 0.66)
        canvas.sprite(Layer.TOP, icon, x - width / 2 + 44, y, size)
        room = width - 96
        size = fonts.size_to_fit(self.label, self.size, room)
        canvas.text(self.label, x + 20, y, size, style.MUTED if self.is_shut else style.CREAM, room=room)
        if self.is_shut and art != "button":
            card = Card(tuple(fonts.balanced(self.why, 18, 380, 3)), 18, style.GOLD)
            card.draw(canvas, x, BOX.y + (BOX.height + card.size[1]) / 2, 1, 1)
