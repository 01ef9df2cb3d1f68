"""A rolling board for two, with the HUD of a match."""

from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.ui import hud
from frog.modes.versus.rules.game import VersusGame
from frog.rolling.view.view import RollingView


class VersusView(RollingView):
    def __init__(self, game: VersusGame, hud_state: HudState) -> None:
        colors = (
            [each.color for each in hud_state.match.contenders] if hud_state.match else ["green", "violet"]
        )
        super().__init__(game.level, game.players, hud_state, colors)

    def _draw_on_board(self, canvas: Canvas) -> None: ...

    def _draw_hud(self, canvas: Canvas) -> None:
        hud.name_plate(canvas, self._level.name)
