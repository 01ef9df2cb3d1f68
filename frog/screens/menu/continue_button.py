"""The menu's way back to the game that was left last."""

from dataclasses import dataclass

from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style
from frog.engine.ui.widgets import Button

_CAPTION_SIZE = 17


@dataclass(eq=False, kw_only=True)
class ContinueButton(Button):
    caption: str  # Which game.

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        x, y, room = self.box.x, self.box.y + (1 if art == "button-pressed" else -2), self.box.width - 52
        color = style.CREAM if art == "button" else style.WHITE
        canvas.fitted_text(self.label, x, y - 11, self.size, color, room=room)
        canvas.text(self.caption, x, y + 16, _CAPTION_SIZE, style.GOLD, room=room)
