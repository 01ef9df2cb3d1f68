"""Attempts at one level in any mode: putting each together, and choosing the screen that it ends on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from frog.core.bots import BOT_SKILLS
from frog.core.events import Outcome
from frog.core.game import Game, Hold, scripted
from frog.core.messages import tr
from frog.core.skill import Skill
from frog.engine.attempt import Attempt, CommandLog, Listener
from frog.engine.audio.cues import Cues
from frog.engine.mode_view import HudState
from frog.engine.stack import Scene
from frog.engine.ui.widgets import Choice
from frog.modes import mode_of, new_bot, start_game
from frog.modes.frontend import Ending
from frog.saves.progress import Run
from frog.screens.awards.keeper import AwardKeeper
from frog.screens.awards.toasts import Toasts
from frog.screens.play.game_keeper import GameKeeper, restore_listeners
from frog.screens.play.keepers import (
    RecordKeeper,
    RunKeeper,
    StarKeeper,
    TutorialKeeper,
    controls_learned,
    needs_tutorial,
)
from frog.screens.play.kept import OpenedGame, Origin
from frog.screens.play.music import LevelMusic
from frog.screens.play.player_input import PlayerInput
from frog.screens.play.replay import Recording, watch_again
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import LifeLostScene, ResultScene, Review, with_the_total
from frog.screens.play.scene import Exits, PlayScene
from frog.screens.services import Services


class Session:
    """By itself, a level is a run of one that is never saved."""

    can_restart = True
    scene_class: type[PlayScene] = PlayScene

    def __init__(
        self, services: Services, request: PlayRequest, run: Run | None = None, following: str | None = None
    ) -> None:
        """`following` is the id of the level that a win moves the run on to."""
        self.services, self.request = services, request
        self.run = run or Run()
        self.way_back = request.way_back or (tr("Menu"), services.to_menu)
        self._following = following
        self._mode = mode_of(request.level)
        self._music: LevelMusic | None = None
        self._toasts = Toasts(services.sound)
        self._attempts = self._lost_points = 0
        self.origin: Origin | None = Origin(self._mode.id)  # With none, its games are not kept.
        self._game_keeper: GameKeeper | None = None

    def start(self) -> None:
        if self._game_keeper:
            self._game_keeper.abandon()
        self.services.stack.go(self._build)

    def resume(self, opened: OpenedGame) -> None:
        self.origin = opened.kept.origin
        self.services.stack.go(partial(self._build, opened))

    def start_over(self) -> None:
        self.run, self._lost_points = self.run.afresh(), 0
        self.start()

    def ways_out(self) -> list[Choice]:
        return [self.way_back]

    def praise(self) -> str:
        return tr("You win!")

    def after_a_win(self) -> list[Choice]:
        return [*self._next_in_list(), (tr("Play again"), self.start_over), *self.ways_out()]

    def after_a_loss(self, game: Game, retry: Choice) -> list[Choice]:
        """Or any other end but a win."""
        return [retry, *(self._next_in_list() if game.stars else ()), *self.ways_out()]

    def save(self) -> None:
        """Only a pack's run is kept."""

    def award_facts(self) -> dict[str, object]:
        """For achievements: what neither the game nor its level knows of how it is being played."""
        return {}

    def more_listeners(self, game: Game) -> Sequence[Listener]:
        """They hear each event after the usual ones."""
        return ()

    def _build(self, opened: OpenedGame | None = None) -> Scene:
        services, request, frontend = self.services, self.request, self._mode.frontend
        seed = self.next_seed()
        log: CommandLog = []
        services.note_attempt(request.path, seed, log, request.level.handicaps)
        if request.sets_records:
            services.storage.follow(request.level_key)
        recording = Recording(opened.saved.start if opened else partial(start_game, request.level, seed), log)
        game = recording.start()
        hud_state = self.new_hud_state(game)
        if opened:
            hud_state = replace(hud_state, title=opened.kept.title, hint="", teach=False, is_continued=True)
        view = frontend.view(game, hud_state)
        awards = AwardKeeper(services, request, game, self._toasts, self.award_facts())
        people = hud_state.match.people if hud_state.match else None
        listeners: list[Listener] = [
            view,
            Cues(services.sound, game, frontend.cues(game), people),
            RecordKeeper(services, request, game, hud_state),
            StarKeeper(services, request, game),
            RunKeeper(self.run, game, hud_state, services.sound, self.save, self._following),
            TutorialKeeper(services.storage, self._mode, hud_state),
            awards,
            *self.more_listeners(game),
        ]
        if opened:
            restore_listeners(listeners, opened.kept.listeners)
            view.settle()
        if self.origin and request.sets_records:
            self._game_keeper = GameKeeper(
                services, request, self.origin, self.run, game, hud_state, listeners
            )
            listeners.insert(0, self._game_keeper)  # So a lost game is dropped before its life is saved.
        self._attempts += 1
        self._music = self._music or LevelMusic(services, request.level, frontend.music(game))
        self._music.ask_for(frontend.music(game))
        review = Review(
            partial(watch_again, services, recording, game, self._music, hud_state.match), awards.earned
        )
        exits = self.new_exits(game, partial(self.ending_scene, game, hud_state, review))
        if not opened:
            services.sound.play("spark")
        attempt = self.new_attempt(game, listeners, seed, log)
        if hud_state.hint:
            attempt.send(Hold(hud_state.hint_seconds))
        inputs = self.new_inputs(game)
        return self.scene_class(services, request, attempt, view, exits, self._music, self._toasts, inputs)

    def next_seed(self) -> int:
        return self.request.next_seed()

    def new_attempt(self, game: Game, listeners: Sequence[Listener], seed: int, log: CommandLog) -> Attempt:
        request = self.request
        pilot = scripted(request.script) if request.script else None
        if request.bot and not pilot:
            pilot = new_bot(game, BOT_SKILLS[request.bot], seed)
        return Attempt(game, listeners, pilot, log)

    def new_exits(self, game: Game, ending_scene: Callable[[Ending, float], Scene]) -> Exits:
        return Exits(self.start if self.can_restart else None, self.start_over, self.ways_out(), ending_scene)

    def new_inputs(self, game: Game) -> Sequence[PlayerInput]:
        """Nobody plays beside the bots that show a game for two."""
        return [PlayerInput(self._mode.frontend.controls(game))] if len(game.players) == 1 else []

    def new_hud_state(self, game: Game) -> HudState:
        request, level, storage = self.request, self.request.level, self.services.storage
        return HudState(
            title=request.title,
            hint="" if self._attempts or level.variant else self.services.spell_out(level.hint),
            spell_out=self.services.spell_out,
            teach=needs_tutorial(storage, request),
            learned=controls_learned(storage, request),
            on_gamepad=lambda: self.services.stack.on_gamepad,
            record=storage.record(*request.record_key),
            total=self.run.total,
            lives=self.run.lives if game.uses_lives and level.skill is not Skill.EASY else None,
        )

    def ending_scene(
        self, game: Game, hud_state: HudState, review: Review, ending: Ending, idle: float
    ) -> Scene:
        score = game.score
        if self._music:
            self._music.ask_for(self._mode.frontend.music(game))
        if game.outcome is Outcome.WON:
            ending, choices = replace(ending, title=ending.title or self.praise()), self.after_a_win()
        elif game.uses_lives and hud_state.lives != 0:
            self._lost_points += score
            return LifeLostScene(hud_state.lives, score, self.start)
        else:
            choices = self.after_a_loss(
                game, (ending.retry, self.start_over if game.uses_lives else self.start)
            )
            if game.uses_lives:
                ending = with_the_total(ending, score, self.run.total, self._lost_points)
                score += self.run.total
        return ResultScene(self.services, ending, score, hud_state, choices, idle, review)

    def _next_in_list(self) -> list[Choice]:
        return [(tr("Next level"), self.request.play_next)] if self.request.play_next else []
