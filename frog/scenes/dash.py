"""Snack Dash's session."""

from random import Random

from pyglet.window import key, mouse

from frog.rules import events
from frog.rules.dash.game import DashGame
from frog.rules.events import Outcome
from frog.rules.game import Fire, Game
from frog.rules.level import DashLevel
from frog.scenes.controls import Controls
from frog.scenes.results import GameOverScene
from frog.scenes.session import Session
from frog.scenes.stack import Scene
from frog.view import theme
from frog.view.dash.picture import DashPicture
from frog.view.picture import Picture

_TAUGHT = "dash tutorial seen"


class DashSession(Session):
    ending_seconds = 1.2
    resuming_seconds = 0.8

    def set_up(self, random: Random) -> tuple[Game, Picture, Controls]:
        assert isinstance(self.ticket.level, DashLevel)
        game = DashGame(self.ticket.level, random)
        self.standing.teach = not self.services.storage.get(_TAUGHT) and not self.ticket.bot
        controls = Controls(dict.fromkeys((mouse.LEFT, mouse.RIGHT), Fire()), {key.SPACE: Fire()})
        return game, DashPicture(game, self.standing), controls

    def handle(self, event: events.Event) -> None:
        super().handle(event)
        if isinstance(event, events.Ate) and self.standing.teach:
            self.standing.teach = False
            self.services.storage.put(_TAUGHT, True)

    def ending(self) -> Scene:
        caught = self.game.outcome is Outcome.LOST
        title, cause = (
            ("Game over", "A cat caught you") if caught else ("Time's up!", "You lasted the whole round")
        )
        score = f"Score: {theme.figure(self.game.score)}"
        choices = [("Replay", self.start), *self.ways_out()]
        return GameOverScene(self.services, title, cause, score, self.standing, choices)
