"""What surrounds a game in any mode: starting it, pausing it, keeping its record, and showing its end."""

from abc import ABC, abstractmethod
from random import Random

from frog.content.packs import catalog
from frog.core import events
from frog.core.bots import BOT_SKILLS
from frog.core.game import Game
from frog.engine.input.controls import Controls
from frog.engine.mode_view import HudState, ModeView
from frog.engine.stack import Scene
from frog.engine.ui.widgets import Choice
from frog.modes.bots import pilot
from frog.screens.play.pause import PauseScene, WaitingScene
from frog.screens.play.request import PlayRequest
from frog.screens.play.scene import Hooks, PlayScene
from frog.screens.services import Services
from frog.screens.settings import SettingsScene

_BOT_REST = 2.5  # Seconds between two of a bot's games.


class Session(ABC):
    """A mode supplies its game, picture and controls, and the screen that it ends on."""

    game: Game
    ending_seconds = 0.0  # How long the board is left to itself after the end.
    resuming_seconds = 0.0  # How long the board is shown standing still after a pause.

    def __init__(self, services: Services, request: PlayRequest) -> None:
        self.services = services
        self.request = request
        self.level_id = catalog.level_id(request.path)
        self.way_back = request.way_back or ("Menu", services.to_menu)
        self._attempts = 0
        self.record_key = request.level.mode, self.level_id

    @abstractmethod
    def set_up(self, random: Random) -> tuple[Game, ModeView, Controls]:
        """A fresh attempt."""

    @abstractmethod
    def ending(self) -> Scene: ...

    def start(self) -> None:
        self.services.stack.go(self._build)

    def start_over(self) -> None:
        """After a game has ended for good."""
        self.start()

    def ways_out(self) -> list[Choice]:
        return [self.way_back]

    def handle(self, event: events.Event) -> None:
        if isinstance(event, events.Scored):
            self.offer_score()

    def offer_score(self) -> None:
        if self.request.sets_records and not self._slowed:
            self.services.storage.offer(*self.record_key, self.game.score)

    def pause(self) -> None:
        if self.game.outcome is None:
            self._standing_still = self.resuming_seconds
            choices = [("Restart", self.start), ("Settings", self._open_settings), *self.ways_out()]
            self.services.stack.push(PauseScene(self.services, choices, self.escape_from_pause))

    def escape(self) -> None:
        self.pause()

    def escape_from_pause(self) -> None:
        self.services.stack.pop()

    def _open_settings(self) -> None:
        self.services.stack.push(SettingsScene(self.services))

    def _pace(self) -> float:
        self._slowed |= self.services.settings.speed < 100
        return 0 if self._standing_still > 0 else self.services.settings.speed / 100

    def _lose_focus(self) -> None:
        if self.request.bot:
            return
        if self.request.trial and self._just_built:
            self.services.stack.push(WaitingScene(self.services))
        else:
            self.pause()

    def _build(self) -> Scene:
        self._slowed, self._standing_still = False, 0
        self._old_record = self.services.storage.record(*self.record_key)
        self._since_end: float | None = 0
        first_of_its_mode = self.request.path.resolve() in catalog.shipped(self.request.level.mode)[:1]
        title = f"{catalog.number(self.request.path)} {self.request.level.name}".strip()
        bot = self.request.bot
        hint = "" if self._attempts else self.request.level.hint
        self.hud_state = HudState(
            f"{bot.title()} bot" if bot else title, hint, first_of_its_mode and not bot, self._old_record
        )
        self._attempts, self._just_built = self._attempts + 1, True
        seed = self.request.next_seed()
        self.services.note_attempt(self.request.path, seed)
        self.game, picture, controls = self.set_up(Random(seed))
        self.services.sound.play_music(self.request.level.theme)
        self.services.sound.play("spark")
        autopilot = pilot(self.game, BOT_SKILLS[bot], seed) if bot else None
        hooks = Hooks(
            self.handle, self._update, self.pause, self.escape, self._lose_focus, self._pace, autopilot
        )
        return PlayScene(self.game, picture, controls, self.services.sound, hooks)

    def _update(self, seconds: float) -> None:
        storage, self._just_built = self.services.storage, False
        self._standing_still -= seconds
        saved = storage.settled  # Read first: whatever it vouches for is then in the record below.
        self.hud_state.record = storage.record(*self.record_key)
        self.hud_state.record_beaten = self.hud_state.record > self._old_record
        if self.game.outcome and self._since_end is not None:
            self._since_end += seconds
            if self.request.bot:
                if self._since_end > _BOT_REST:
                    self.start_over()
            elif saved and self._since_end >= self.ending_seconds:
                self._since_end = None
                self.services.stack.push(self.ending())
