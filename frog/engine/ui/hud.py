"""The pieces that every mode's HUD is made of."""

from frog.core.formatting import format_number
from frog.engine.effects.easing import approach
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box

ROW = 33  # The middle of the HUD's strip.
PLATE_HEIGHT = 66
SCORE_SIZE = 32
_NAME_LEFT = 62
PAUSE_BUTTON = Box(35, ROW, 62, 62)


class Counter:
    """A score that counts up to its value."""

    def __init__(self, value: int = 0) -> None:
        self._shown = float(value)
        self._target = value

    def update(self, seconds: float, value: int) -> None:
        self._target = value
        if self._shown != value:
            self._shown = min(value, approach(self._shown, value, 7, seconds) + 60 * seconds)

    def draw(self, canvas: Canvas, x: float, y: float, size: float = SCORE_SIZE) -> None:
        swell = 1 if self._shown == self._target else 1 + min(0.15, (self._target - self._shown) / 800)
        canvas.draw_cached(_draw_score, int(self._shown), x, y, size, swell)


def _draw_score(canvas: Canvas, score: int, x: float, y: float, size: float, swell: float) -> None:
    canvas.number(format_number(score), x, y, size, style.GOLD, scale=swell)


def plate(canvas: Canvas, left: float, width: float) -> None:
    plates.frame(canvas, "plate", Box(left + width / 2, ROW, width, PLATE_HEIGHT))


def pause_button(canvas: Canvas, hovered: bool) -> None:
    plates.frame(canvas, "button-hover" if hovered else "button", PAUSE_BUTTON)
    canvas.sprite(Layer.TOP, "pause", PAUSE_BUTTON.x, PAUSE_BUTTON.y - 2, 0.85)


def name_plate(canvas: Canvas, name: str, room: float = 236) -> None:
    size = 24 if fonts.width(name, 24) <= room else max(16, fonts.size_to_fit(name, style.SMALL, room))
    width = min(room, fonts.width(name, size)) + 84
    plate(canvas, _NAME_LEFT, width)
    canvas.text(name, _NAME_LEFT + width / 2, ROW - 1, size, room=room)


def record_plate(canvas: Canvas, right: float, record: int, beaten: bool) -> None:
    if not record:
        return
    text = format_number(record)
    width = 16 * len(text) + 122
    plate(canvas, right - width, width)
    if beaten:
        canvas.sprite(Layer.TOP, "glow", right - width + 52, ROW, 1.1, color=style.GOLD, glow=True)
    canvas.sprite(Layer.TOP, "crown", right - width + 52, ROW - 2, 0.8)
    canvas.number(text, right - width + 78, ROW - 1, 24, style.GOLD if beaten else style.CREAM, align=LEFT)
