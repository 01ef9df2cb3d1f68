"""Attempts at one level in any mode: putting each together, and choosing the screen that it ends on."""

from functools import partial

from frog.content.packs.campaign import shipped_campaign
from frog.core.bots import BOT_SKILLS
from frog.core.game import Game
from frog.engine.attempt import Attempt, CommandLog
from frog.engine.audio.cues import Cues
from frog.engine.mode_view import HudState
from frog.engine.stack import Scene
from frog.engine.ui.widgets import Choice
from frog.modes import mode_of, new_bot, start_game
from frog.modes.frontend import Caption, Ending, Victory
from frog.saves.progress import Run
from frog.screens.play.caption import GameOverCaption
from frog.screens.play.keepers import RecordKeeper, RunKeeper, TutorialKeeper, needs_tutorial
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import GameOverScene, LifeLostScene, WinnerScene
from frog.screens.play.scene import Exits, PlayScene
from frog.screens.services import Services


class Session:
    """By itself, a level is a run of one that is never saved."""

    def __init__(
        self, services: Services, request: PlayRequest, run: Run | None = None, following: str | None = None
    ) -> None:
        """`following` is the id of the level that a win moves the run on to."""
        self.services, self.request = services, request
        self.run = run or Run()
        self.way_back = request.way_back or ("Menu", services.to_menu)
        self._following = following
        self._mode = mode_of(request.level)
        self._attempts = 0

    def start(self) -> None:
        self.services.stack.go(self._build)

    def start_over(self) -> None:
        """With fresh lives and no total."""
        self.run = Run(self.run.level)
        self.start()

    def ways_out(self) -> list[Choice]:
        return [self.way_back]

    def praise(self) -> str:
        return "You win!"

    def after_a_win(self) -> list[Choice]:
        return [("Play again", self.start_over), *self.ways_out()]

    def save(self) -> None:
        """Only the campaign's run is kept."""

    def _build(self) -> Scene:
        services, request, frontend = self.services, self.request, self._mode.frontend
        seed = request.next_seed()
        log: CommandLog = []
        services.note_attempt(request.path, seed, log)
        game = start_game(request.level, seed)
        hud_state = self._new_hud_state(game)
        view = frontend.view(game, hud_state)
        listeners = (
            view,
            Cues(services.sound, game, frontend.cues),
            RecordKeeper(services, request, game, hud_state),
            RunKeeper(self.run, game, hud_state, services.sound, self.save, self._following),
            TutorialKeeper(services.storage, self._mode, hud_state),
        )
        pilot = new_bot(game, BOT_SKILLS[request.bot], seed) if request.bot else None
        exits = Exits(
            self.start, self.start_over, self.ways_out(), partial(self._ending_scene, game, hud_state)
        )
        self._attempts += 1
        services.sound.play_music(request.level.theme)
        services.sound.play("spark")
        return PlayScene(services, request, Attempt(game, listeners, pilot, log), view, exits)

    def _new_hud_state(self, game: Game) -> HudState:
        request, storage = self.request, self.services.storage
        title = f"{shipped_campaign().number(request.path)} {request.level.name}".strip()
        return HudState(
            title=f"{request.bot.title()} bot" if request.bot else title,
            hint="" if self._attempts else request.level.hint,
            teach=needs_tutorial(storage, request),
            record=storage.record(*request.record_key),
            total=self.run.total,
            lives=self.run.lives if game.uses_lives else None,
        )

    def _ending_scene(self, game: Game, hud_state: HudState, ending: Ending) -> Scene:
        services = self.services
        if isinstance(ending, Victory):
            return WinnerScene(services, self.praise(), ending, game.score, hud_state, self.after_a_win())
        if isinstance(ending, Caption):
            return GameOverCaption(services, ending, game.score, hud_state, self.way_back[1])
        if hud_state.lives:
            return LifeLostScene(hud_state.lives, self.start)
        choices = [(ending.retry, self.start_over), *self.ways_out()]
        return GameOverScene(services, ending, self.run.total + game.score, hud_state, choices)
