"""Snack Dash's HUD: the score and its stars, the timer and the record."""

import math

from frog.core.events import Outcome
from frog.core.formatting import format_clock
from frog.core.geometry import WIDTH
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.star_meter import StarMeter
from frog.modes.dash.rules.game import URGENT_SECONDS, DashGame


class DashHud:
    def __init__(self, game: DashGame, hud_state: HudState) -> None:
        self._game, self._hud_state = game, hud_state
        self._score = hud.Counter()
        self._stars = StarMeter(game.level, 494)
        self._time = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._score.update(seconds, self._game.score)
        self._stars.update(seconds, self._game.score)

    def draw(self, canvas: Canvas) -> None:
        game, hud_state = self._game, self._hud_state
        hud.name_plate(canvas, hud_state.title, room=150)
        left = 300 if game.level.targets else 380
        hud.plate(canvas, left, 564 - left)
        canvas.sprite(Layer.TOP, "food-1", left + 48, hud.ROW - 2, 0.75)
        self._score.draw(canvas, left + 108, hud.ROW - 1)
        hud.record_plate(canvas, WIDTH - 6, hud_state.record, hud_state.record_beaten)

        urgent = game.started and game.seconds_left <= URGENT_SECONDS and game.outcome is not Outcome.LOST
        beat = (game.seconds_left % 1) ** 4 if urgent else 0
        color = style.ALARM if urgent else style.GOLD
        hud.plate(canvas, 730, 340)
        canvas.sprite(
            Layer.TOP,
            "stopwatch",
            780,
            hud.ROW - 2,
            0.85 + 0.2 * beat,
            angle=0.3 * beat * canvas.flicker(self._time * 40),
        )
        plates.bar(canvas, Box(880, hud.ROW - 1, 146, 22), game.seconds_left / game.level.duration, color)
        clock = format_clock(math.ceil(game.seconds_left))
        canvas.number(clock, 998, hud.ROW - 1, color=color if urgent else style.CREAM, scale=1 + 0.3 * beat)
        self._stars.draw(canvas)
