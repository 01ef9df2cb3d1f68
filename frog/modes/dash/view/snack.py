"""The snack on the far bank, the way to it, and the tongue that takes it."""

import math

from frog.core.events import Event
from frog.core.geometry import Rgb, clamp
from frog.engine.effects.easing import approach, hump, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.dash.rules.events import Ate
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import LANES, lane_y
from frog.modes.dash.view.hopper import drawn_y

_CRUMBS: tuple[Rgb, ...] = (110, 170, 255), (255, 70, 80), (255, 226, 170)  # A color for each snack.
_TONGUE_OUT, _TONGUE_HITS = 190, 110  # The frog's distance from the bank.
_TONGUE_LENGTH, _MOUTH = 62, 20
_BECKON_SECONDS = 1.6


def crumb_color(eaten: int) -> Rgb:
    """Of the last of so many snacks."""
    return _CRUMBS[(eaten - 1) % len(_CRUMBS)]


class SnackView:
    def __init__(self, game: DashGame) -> None:
        self._game = game
        self._time = self._served = 0.0
        self._inviting = 1.0

    def handle(self, event: Event) -> None:
        if isinstance(event, Ate):
            self._served = self._time

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._inviting = approach(self._inviting, not self._game.started, 14, seconds)

    def draw(self, canvas: Canvas, blend: float, since_end: float) -> None:
        game, frog = self._game, self._game.frog
        size = overshoot((self._time - self._served) / 0.3) * (1 - clamp(since_end * 2.5))
        y = frog.far_bank + 2 * math.sin(self._time * 4)
        if self._inviting > 0.02:
            size += self._beckon(canvas)
        canvas.sprite(Layer.GROUND, "glow", frog.x, y, 1.4 * size, color=style.CREAM, opacity=0.35, glow=True)
        to_go = frog.far_bank - drawn_y(frog, blend)
        if abs(to_go) < _TONGUE_OUT and not game.outcome:
            self._draw_tongue(canvas, to_go)
            size *= min(1, 0.35 + abs(to_go) / _TONGUE_HITS)
        food = f"food-{game.crossings % len(_CRUMBS)}"
        canvas.sprite(Layer.GROUND, food, frog.x, y, size, angle=0.12 * math.sin(self._time * 3))

    def _draw_tongue(self, canvas: Canvas, to_go: float) -> None:
        """It sticks to the snack, and the frog reels itself in."""
        frog, way = self._game.frog, math.copysign(1, to_go)
        length = (abs(to_go) - _MOUTH) * clamp((_TONGUE_OUT - abs(to_go)) / (_TONGUE_OUT - _TONGUE_HITS))
        if length > 0:
            y = frog.far_bank - to_go + way * (_MOUTH + length / 2)
            stretch = 1.2, -way * length / _TONGUE_LENGTH
            canvas.sprite(Layer.GROUND, "hopper-tongue", frog.x, y, stretch=stretch)

    def _beckon(self, canvas: Canvas) -> float:
        """A wave of arrows runs from the frog to the snack. Returns how much the snack swells."""
        frog, calm = self._game.frog, canvas.settings.reduced_motion
        wave = self._time % _BECKON_SECONDS / _BECKON_SECONDS * 15
        for passed, lane in enumerate(reversed(LANES)):
            lit = 0.4 if calm else hump((wave - passed) / 3.5)
            opacity = (0.3 + 0.7 * lit) * self._inviting
            canvas.sprite(
                Layer.GROUND, "hopper-chevron", frog.x, lane_y(lane), 0.7 + 0.3 * lit, opacity=opacity
            )
        return 0 if calm else 0.25 * hump((wave - 9.5) / 4) * self._inviting
