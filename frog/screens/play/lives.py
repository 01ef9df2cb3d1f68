"""Adventure's session: attempts at one level, with lives."""

from random import Random

from frog.core import events
from frog.core.events import Outcome
from frog.core.game import STEP, Game
from frog.core.level import AdventureLevel, EndlessLevel
from frog.engine.input.controls import Controls
from frog.engine.input.defaults import SWAPPING
from frog.engine.mode_view import ModeView
from frog.engine.stack import Scene
from frog.engine.ui import style
from frog.engine.ui.widgets import Choice
from frog.marbles.view.controls import AimingControls
from frog.modes.adventure.objectives.endless import EndlessGame
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.view import FIREWORKS_SECONDS, AdventureView
from frog.saves.progress import Run
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import GameOverScene, LifeLostScene, WinnerScene
from frog.screens.play.session import Session
from frog.screens.services import Services


class AdventureSession(Session):
    """By itself, a level is a campaign of one that is never saved. Puzzles and endless play have no lives."""

    game: AdventureGame

    def __init__(self, services: Services, request: PlayRequest, campaign: Run | None = None) -> None:
        super().__init__(services, request)
        self.campaign = campaign or Run()

    def set_up(self, random: Random) -> tuple[Game, ModeView, Controls]:
        level = self.request.level
        assert isinstance(level, AdventureLevel)
        game = (EndlessGame if isinstance(level, EndlessLevel) else AdventureGame)(level, random)
        self.hud_state.total = self.campaign.total
        self.hud_state.lives = (
            None if level.shot_limit or isinstance(game, EndlessGame) else self.campaign.lives
        )
        controls = AimingControls(game.frog, SWAPPING)
        return game, AdventureView(game, self.hud_state), controls

    def handle(self, event: events.Event) -> None:
        self.campaign.count(event)
        match event:
            case events.Scored() if isinstance(self.game, EndlessGame):
                self.offer_score()
            case events.Scored() if self.hud_state.lives and not self.game.outcome:
                if self.campaign.earn_lives(self.game.score):
                    self._lives_changed()
                    self.services.sound.play("life")
            case events.Doomed() if self.hud_state.lives:
                self.campaign.lose(self.game.steps * STEP)
                self._lives_changed()
            case events.Ended(Outcome.WON):
                self.win()
            case events.Ended():
                self.ending_seconds = 0.5

    def win(self) -> None:
        assert self.game.result
        self.ending_seconds = FIREWORKS_SECONDS + 0.6
        self.offer_score()
        if self.request.sets_records:  # A slowed game counts here, or it could open no level.
            self.services.storage.award(self.level_id, self.game.result.stars)

    def pause(self) -> None:
        """The life is lost already, so there is nothing to pause or to restart."""
        if not self.game.swallowing:
            super().pause()

    def ending(self) -> Scene:
        if self.game.result:
            return WinnerScene(
                self.services,
                self.praise(),
                self.game.result,
                self.game.score,
                self.hud_state,
                self.after_a_win(),
            )
        if self.hud_state.lives:
            return LifeLostScene(self.hud_state.lives, self.start)
        cause = "The chain was swallowed" if self.game.swallowing else "Out of balls"
        score = f"Score: {style.figure(self.campaign.total + self.game.score)}"
        choices = [("Try again", self.start_over), *self.ways_out()]
        return GameOverScene(self.services, "Game over", cause, score, self.hud_state, choices)

    def praise(self) -> str:
        return "You win!"

    def after_a_win(self) -> list[Choice]:
        return [("Play again", self.start_over), *self.ways_out()]

    def start_over(self) -> None:
        self.campaign = Run(self.campaign.level)
        self.start()

    def save(self) -> None:
        """Only the campaign is kept."""

    def _lives_changed(self) -> None:
        self.hud_state.lives = self.campaign.lives
        self.save()
