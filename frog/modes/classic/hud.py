"""Classic's HUD: the score, the time to the next step, and the record."""

from frog.core.geometry import WIDTH
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import LINE_WIDTH

_FIELD = WIDTH - LINE_WIDTH


class ClassicHud:
    def __init__(self, game: ClassicGame, hud_state: HudState) -> None:
        self._game, self._hud_state = game, hud_state
        self._score = hud.Counter()

    def update(self, seconds: float) -> None:
        self._score.update(seconds, self._game.score)

    def draw(self, canvas: Canvas) -> None:
        game, hud_state = self._game, self._hud_state
        canvas.draw_cached(hud.name_plate, hud_state.title)
        hud.plate(canvas, 410, 460)
        self._score.draw(canvas, 510, hud.ROW - 1)
        canvas.text("Step", 630, hud.ROW - 1, style.SMALL)
        color = style.ALARM if game.danger > 0.45 else style.GOLD
        plates.bar(canvas, Box(752, hud.ROW - 1, 170, 22), game.ticker.phase, color)
        canvas.draw_cached(hud.record_plate, _FIELD, hud_state.record, hud_state.record_beaten)
