"""The listeners that turn a game's events into records, lives and other things that outlast it."""

from collections.abc import Callable

from frog.content.packs import catalog
from frog.core.events import Doomed, Ended, Event, Outcome, Scored
from frog.core.game import STEP, Game
from frog.core.state import COUNT, FLAG, Kept
from frog.engine.attempt import Listener
from frog.engine.audio.sound import Sound
from frog.engine.mode_view import HudState
from frog.marbles.rules.events import Fired, Popped
from frog.modes import mode_of
from frog.modes.mode import Mode
from frog.saves.progress import Run
from frog.saves.storage import Storage
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services

_LEARNED = "controls learned"


class RecordKeeper(Listener):
    kept_as = "record"
    kept = Kept(
        was_slowed=FLAG.at("_was_slowed"), before=COUNT.at("_old_record"), offered=COUNT.at("_offered")
    )

    def __init__(self, services: Services, request: PlayRequest, game: Game, hud_state: HudState) -> None:
        self._storage, self._settings = services.storage, services.settings
        self._game, self._hud_state = game, hud_state
        self._counts, self._key, self._level = request.sets_records, request.record_key, request.level_key
        self._old_record = hud_state.record
        self._offered = 0
        self._was_slowed = False

    def handle(self, event: Event) -> None:
        match event:
            case Scored() if self._counts and not self._game.records_need_a_win:
                self._offer_score()
            case Ended(Outcome.WON) if self._counts:
                self._offer_score()

    def update(self, seconds: float) -> None:
        self._was_slowed |= self._settings.speed < 100
        self._hud_state.record = record = self._storage.record(*self._key)
        # A first score beats nothing. Nor does one that is not the record, such as a bot's.
        if self._offered and 0 < self._old_record < self._offered == record:
            self._hud_state.record_beaten = True
        elif record > self._offered:  # It was set in another open game, or has only now been read.
            self._old_record, self._hud_state.record_beaten = record, False

    def _offer_score(self) -> None:
        if not self._was_slowed and self._settings.speed == 100:
            self._offered = self._game.score
            self._storage.offer(*self._key, self._offered)
            self._storage.follow(self._level)


class StarKeeper(Listener):
    """Stars are kept as they are earned. A slowed game earns them too, or it could open no level."""

    def __init__(self, services: Services, request: PlayRequest, game: Game) -> None:
        self._services, self._request, self._game = services, request, game
        self._earned = game.stars

    def handle(self, event: Event) -> None:
        if not isinstance(event, Scored | Ended):
            return
        if (stars := max(self._game.stars, self._game.is_passed)) > self._earned:
            self._earned = stars
            if not self._game.outcome:
                self._services.sound.play("star", semitones=2 * (stars - 1))
                self._services.sound.play("goal")
            if self._request.sets_records:
                self._services.storage.award(self._request.level_key.id, int(stars))
                self._services.storage.follow(self._request.level_key)


class RunKeeper(Listener):
    """Keeps a run's lives, total and statistics."""

    def __init__(
        self,
        run: Run,
        game: Game,
        hud_state: HudState,
        sound: Sound,
        save: Callable[[], None],
        following: str | None,
    ) -> None:
        """Passing moves the run on to the level whose id is `following`, if there is one."""
        self._run, self._game, self._hud_state = run, game, hud_state
        self._sound, self._save, self._following = sound, save, following
        self._counts_lives = hud_state.lives is not None

    def handle(self, event: Event) -> None:
        run, game = self._run, self._game
        match event:
            case Fired():
                run.shots += 1
            case Popped(balls, combo):
                run.balls_popped += len(balls)
                run.best_combo = max(run.best_combo, combo + 1)
            case Event(kind="coin_taken"):
                run.coins += 1
            case Scored() if self._counts_lives and not game.outcome and run.earn_lives(game.score):
                self._run_changed()
                self._sound.play("life")
            case Doomed() if game.uses_lives:
                run.lose(game.steps * STEP, self._counts_lives)
                self._run_changed()
            case Ended() if self._following and game.is_passed:
                run.win(game.score, game.steps * STEP, self._following)
                self._run_changed()

    def _run_changed(self) -> None:
        if self._counts_lives:
            self._hud_state.lives = self._run.lives
        self._save()


class TutorialKeeper(Listener):
    """Remembers that the player has done what a mode's tutorial asks, so that it is not shown again."""

    def __init__(self, storage: Storage, mode: Mode, hud_state: HudState) -> None:
        self._storage, self._mode, self._hud_state = storage, mode, hud_state
        self._saved = set(hud_state.learned or ())

    def handle(self, event: Event) -> None:
        if (learned := self._hud_state.learned) and learned != self._saved:
            self._saved = set(learned)
            self._storage.put_fields(_LEARNED, dict.fromkeys(learned, True))
        if self._hud_state.teach and type(event) is self._mode.frontend.tutorial_ends_with:
            self._hud_state.teach = False
            self._storage.put(_tutorial_entry(self._mode), True)


def needs_tutorial(storage: Storage, request: PlayRequest) -> bool:
    mode = mode_of(request.level)
    if request.bot or request.level.variant:
        return False
    if mode.frontend.tutorial_ends_with:
        return not storage.get(_tutorial_entry(mode))
    return not request.level_key.goes_by_path and request.path.resolve() == catalog.first_level(mode.id)


def controls_learned(storage: Storage, request: PlayRequest) -> set[str] | None:
    saved = storage.get(_LEARNED)
    return None if request.bot else set(saved if isinstance(saved, dict) else ())


def _tutorial_entry(mode: Mode) -> str:
    return f"{mode.id} tutorial seen"
