"""The ending's second scene: how the run went, and the stars of each world."""

import math
from collections.abc import Sequence

from frog.core.formatting import format_clock, format_number
from frog.core.geometry import WIDTH, clamp
from frog.core.messages import tr
from frog.core.skill import SKILL_NAMES, Skill
from frog.engine.effects.easing import ease_out
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.saves.progress import Run
from frog.screens.campaign.journey.chart import landmark_icon
from frog.screens.campaign.journey.places import Land

_PANEL = Box(WIDTH / 2, 326, 1060, 600)
_TOP, _BOTTOM = 176, 556
_NAMES, _VALUES, _WORLDS = 176, 590, 690


class Statistics:
    seconds = math.inf  # It stays until the player goes on.

    def __init__(self, run: Run, stars: int, most: int, worlds: Sequence[tuple[Land, Sequence[int]]]) -> None:
        """`worlds` are those that there is room for, each with its levels' stars."""
        self._title = (
            tr("The journey, on {skill}", skill=SKILL_NAMES[Skill(run.skill)])
            if run.skill
            else tr("The journey")
        )
        self._rows = {
            tr("Total score"): format_number(run.total),
            tr("Boards won"): str(run.boards_won),
            tr("Stars"): tr("{number} of {total}", number=stars, total=most),
            tr("Time"): format_clock(run.seconds),
            tr("Balls spat"): format_number(run.shots),
            tr("Balls popped"): format_number(run.balls_popped),
            tr("Best combo"): f"x{run.best_combo}",
            tr("Coins"): str(run.coins),
            tr("Lives lost"): str(run.lives_lost),
        }
        self._worlds, self._time = worlds, 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", _PANEL)
        canvas.text(self._title, WIDTH / 2, 104, 46, style.GOLD, room=940)
        for row, (name, value) in enumerate(self._rows.items()):
            y, opacity = _TOP + (_BOTTOM - _TOP) * row / (len(self._rows) - 1), clamp(self._time * 6 - row)
            canvas.text(name, _NAMES, y, color=style.MINT, align=LEFT, room=250, opacity=opacity)
            color = style.CREAM if row else style.GOLD
            canvas.text(value, _VALUES, y, color=color, align=RIGHT, room=220, opacity=opacity)
        for row, (land, stars) in enumerate(self._worlds):
            y = (_TOP + _BOTTOM) / 2 + 70 * (row - (len(self._worlds) - 1) / 2)
            canvas.sprite(Layer.TOP, landmark_icon(land.look.theme), _WORLDS, y, 1.1)
            name = land.world.name or tr("World {number}", number=land.number)
            canvas.text(name, _WORLDS + 42, y - 13, style.SMALL, align=LEFT, room=370)
            filled = sum(stars) / (3 * len(stars)) * ease_out(self._time - 0.2 * row)
            plates.bar(canvas, Box(_WORLDS + 165, y + 14, 250, 22), filled)
            canvas.sprite(Layer.TOP, "star", _WORLDS + 310, y + 12, 0.27)
            count = f"{sum(stars)}/{3 * len(stars)}"
            canvas.text(count, _WORLDS + 328, y + 13, style.SMALL, style.GOLD, align=LEFT, room=100)
