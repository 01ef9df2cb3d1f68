"""The plate in the HUD that shows one player's power-ups running down."""

from collections.abc import Sequence

from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.rolling.view.feature import Timer

_EACH, _RIM = 44, 26


def draw_timers(canvas: Canvas, timers: Sequence[Timer], x: float, most: int, align: float = LEFT) -> None:
    if timers:
        shown = sorted(timers, key=lambda timer: timer.order)[:most]
        # Rounded, so that most frames can reuse the last one's bars.
        canvas.draw_cached(_draw, x, align, *(t._replace(left=round(t.left, 2), order=0) for t in shown))


def _draw(canvas: Canvas, edge: float, align: float, *timers: Timer) -> None:
    """Bright for a power-up that is at work, and pale for one that is still on its ball."""
    width = 2 * _RIM + _EACH * len(timers)
    hud.plate(canvas, start := edge - align * width, width)
    for place, (icon, tint, left, at_work, _) in enumerate(timers):
        x = start + _RIM + _EACH * (place + 0.5)
        if at_work:
            canvas.sprite(Layer.TOP, "glow", x, hud.ROW - 5, 1.1, color=tint, glow=True)
        canvas.sprite(Layer.TOP, icon, x, hud.ROW - 6, 0.85, opacity=1 if at_work else 0.85)
        plates.bar(canvas, Box(x, hud.ROW + 16, 40, 10), left, tint if at_work else style.MUTED)
