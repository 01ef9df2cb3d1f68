"""Classic's HUD: the score and its stars, the time to the next step, and the record."""

import math

from frog.core.geometry import WIDTH
from frog.core.messages import shown, tr
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.star_meter import StarMeter
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import LINE_WIDTH

_FIELD = WIDTH - LINE_WIDTH


_SCOLD_SECONDS = 0.9


class ClassicHud:
    def __init__(self, game: ClassicGame, hud_state: HudState) -> None:
        self._game, self._hud_state = game, hud_state
        self._score = hud.Counter(game.score)
        self._stars = StarMeter(game.level, 592, game.score)
        self._misses, self._since_miss = game.tally.misses, math.inf

    def update(self, seconds: float) -> None:
        game = self._game
        self._score.update(seconds, game.score)
        self._stars.update(seconds, game.score)
        self._since_miss += seconds
        if game.level.miss_steps and game.tally.misses > self._misses:
            self._misses, self._since_miss = game.tally.misses, 0

    def draw(self, canvas: Canvas) -> None:
        game, hud_state = self._game, self._hud_state
        canvas.draw_cached(hud.name_plate, shown(hud_state.title), 204)
        hud.plate(canvas, 366, 566)
        self._score.draw(canvas, 464 if game.level.targets else 510, hud.ROW - 1)
        missed = self._since_miss < _SCOLD_SECONDS
        word = tr("Miss!") if missed else tr("Ready") if game.held_steps else tr("Step")
        canvas.text(word, 692, hud.ROW - 1, style.SMALL, style.ROSE if missed else style.CREAM, room=72)
        color = style.ALARM if missed or game.danger > 0.45 else style.GOLD
        plates.bar(canvas, Box(814, hud.ROW - 1, 170, 22), 1 if missed else game.ticker.phase, color)
        canvas.draw_cached(hud.record_plate, _FIELD, hud_state.record, hud_state.record_beaten)
        self._stars.draw(canvas)
