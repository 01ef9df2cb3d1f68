"""The lanes, and the cats and jars in them."""

import math

from frog.core.game import STEP
from frog.core.geometry import WIDTH, clamp
from frog.engine.effects.easing import approach, hump, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.dash.cats import cat_for
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import LANES, Runner, lane_y

FENCE = 128
_FRAMES = 6
_STRIDE = 100  # Pixels to a run cycle.
_POUNCE_SECONDS = 0.55


class TrafficView:
    def __init__(self, game: DashGame) -> None:
        self._game = game
        self._closed = {lane: float(lane in game.stage.closed_lanes) for lane in LANES}
        self.catcher: int | None = None

    def update(self, seconds: float) -> None:
        for lane, closed in self._closed.items():
            self._closed[lane] = approach(closed, lane in self._game.stage.closed_lanes, 5, seconds)

    def draw(self, canvas: Canvas, blend: float, since_end: float) -> None:
        for lane, closed in self._closed.items():
            if closed > 0.04:
                self._draw_closure(canvas, lane_y(lane), closed)
        for runner in self._game.traffic:
            now = runner if self._game.outcome else runner.after((blend - 1) * STEP)
            if runner.kind == "cat":
                self._draw_cat(canvas, now, since_end)
            else:
                self._draw_jar(canvas, now, 1 - clamp(since_end * 2.5))

    def _draw_closure(self, canvas: Canvas, y: float, closed: float) -> None:
        """It spreads from both ends to the middle."""
        for x in range(FENCE // 2, WIDTH, FENCE):
            opacity = clamp(2.05 * closed - min(x, WIDTH - x) / (WIDTH / 2))
            canvas.sprite(Layer.GROUND, "fence", x, y, opacity=opacity)
        for x in (36, WIDTH - 36):
            canvas.sprite(Layer.GROUND, "gate", x, y, overshoot(2 * closed - 1))

    def _draw_cat(self, canvas: Canvas, cat: Runner, since_end: float) -> None:
        """When the round is over, the cats run off."""
        way, coat = math.copysign(1, cat.speed), cat_for(cat.number).name
        pouncing = cat.number == self.catcher and since_end < _POUNCE_SECONDS
        bolted = max(0, since_end - (_POUNCE_SECONDS if cat.number == self.catcher else 0))
        x = cat.x + cat.speed * bolted + way * 1100 * bolted * bolted
        stride = way * x / _STRIDE + cat.number * 0.37
        pose = "pounce" if pouncing else int(stride * _FRAMES) % _FRAMES
        size = 1 + (
            0.25 * hump(since_end / _POUNCE_SECONDS) if pouncing else 0.02 * math.sin(math.tau * stride)
        )
        canvas.sprite(Layer.GROUND, "cat-shadow", x + 4, cat.y + 6, stretch=(way, 1))
        canvas.sprite(Layer.CREATURES, f"cat-{coat}-{pose}", x, cat.y, size, stretch=(way, 1))

    def _draw_jar(self, canvas: Canvas, jar: Runner, size: float) -> None:
        sway = math.sin(jar.x / 38)
        canvas.sprite(
            Layer.GROUND, "glow", jar.x, jar.y, 1.5 * size, color=style.GOLD, opacity=0.45, glow=True
        )
        canvas.sprite(Layer.GROUND, "jar", jar.x, jar.y + 2 * sway, size, angle=0.14 * sway)
        glint = hump(abs(jar.x) / 90 % 2.4)
        canvas.sprite(
            Layer.GROUND, "sparkle", jar.x - 10, jar.y - 12, 1.2 * glint * size, angle=glint, glow=True
        )
