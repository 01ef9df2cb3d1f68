"""Snack Dash's session."""

from random import Random

from frog.core import events
from frog.core.events import Outcome
from frog.core.game import Game
from frog.core.level import DashLevel
from frog.engine.input.controls import Controls
from frog.engine.mode_view import ModeView
from frog.engine.stack import Scene
from frog.engine.ui import style
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.view.view import DashView
from frog.screens.play.results import GameOverScene
from frog.screens.play.session import Session

_TAUGHT = "dash tutorial seen"


class DashSession(Session):
    ending_seconds = 1.2
    resuming_seconds = 0.8

    def set_up(self, random: Random) -> tuple[Game, ModeView, Controls]:
        assert isinstance(self.request.level, DashLevel)
        game = DashGame(self.request.level, random)
        self.hud_state.teach = not self.services.storage.get(_TAUGHT) and not self.request.bot
        controls = Controls()
        return game, DashView(game, self.hud_state), controls

    def handle(self, event: events.Event) -> None:
        super().handle(event)
        if isinstance(event, events.Ate) and self.hud_state.teach:
            self.hud_state.teach = False
            self.services.storage.put(_TAUGHT, True)

    def ending(self) -> Scene:
        caught = self.game.outcome is Outcome.LOST
        title, cause = (
            ("Game over", "A cat caught you") if caught else ("Time's up!", "You lasted the whole round")
        )
        score = f"Score: {style.figure(self.game.score)}"
        choices = [("Replay", self.start), *self.ways_out()]
        return GameOverScene(self.services, title, cause, score, self.hud_state, choices)
