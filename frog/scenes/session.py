"""What surrounds a game in any mode: starting it, pausing it, keeping its record, and showing its end."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from random import Random

from frog.levelfile import catalog
from frog.levelfile.problems import LevelError
from frog.levelfile.read import load_level
from frog.rules import events
from frog.rules.game import Game
from frog.rules.level import Level
from frog.scenes.controls import Controls
from frog.scenes.pause import PauseScene
from frog.scenes.play import Hooks, PlayScene
from frog.scenes.services import Services
from frog.scenes.stack import Scene
from frog.view.picture import Picture, Standing


@dataclass(frozen=True)
class Ticket:
    """A level to play, and on what terms."""

    path: Path
    level: Level
    seed: int | None = None

    @property
    def sets_records(self) -> bool:
        return self.seed is None

    def random(self) -> Random:
        return Random(self.seed)


def ticket_for(path: Path, services: Services) -> Ticket | None:
    """None, with a notice, for a file that can't be played."""
    try:
        return Ticket(path, load_level(path))
    except LevelError as error:
        services.notify(str(error.problems[0]))
        return None


class Session(ABC):
    """A mode supplies its game, picture and controls, and the screen that it ends on."""

    ending_seconds = 0.0  # How long the board is left to itself after the end.

    def __init__(self, services: Services, ticket: Ticket) -> None:
        self.services = services
        self.ticket = ticket
        self.level_id = catalog.level_id(ticket.path)
        self.record_key = ticket.level.mode, self.level_id

    @abstractmethod
    def set_up(self) -> tuple[Game, Picture, Controls]:
        """A fresh attempt."""

    @abstractmethod
    def ending(self) -> Scene: ...

    def start(self) -> None:
        self.services.stack.go(self._build)

    def leave(self) -> None:
        self.services.to_menu()

    def handle(self, event: events.Event) -> None:
        if isinstance(event, events.Scored):
            self.offer_score()

    def offer_score(self) -> None:
        if self.ticket.sets_records:
            self.services.storage.offer(*self.record_key, self.game.score)

    def pause(self) -> None:
        if self.game.outcome is None:
            choices = [("Restart", self.start), ("Menu", self.leave)]
            self.services.stack.push(PauseScene(self.services, choices, self.escape_from_pause))

    def escape(self) -> None:
        self.pause()

    def escape_from_pause(self) -> None:
        self.services.stack.pop()

    def _build(self) -> Scene:
        self._old_record = self.services.storage.record(*self.record_key)
        self._since_end: float | None = 0
        first_of_its_mode = self.ticket.path.resolve() in catalog.shipped(self.ticket.level.mode)[:1]
        title = f"{catalog.number(self.ticket.path)} {self.ticket.level.name}".strip()
        self.standing = Standing(title, first_of_its_mode, self._old_record)
        self.game, picture, controls = self.set_up()
        self.services.sound.play_music(self.ticket.level.theme)
        self.services.sound.play("spark")
        hooks = Hooks(self.handle, self._update, self.pause, self.escape)
        return PlayScene(self.game, picture, controls, self.services.sound, hooks)

    def _update(self, seconds: float) -> None:
        storage = self.services.storage
        saved = storage.settled  # Read first: whatever it vouches for is then in the record below.
        self.standing.record = storage.record(*self.record_key)
        self.standing.record_beaten = self.standing.record > self._old_record
        if self.game.outcome and self._since_end is not None:
            self._since_end += seconds
            if saved and self._since_end >= self.ending_seconds:
                self._since_end = None
                self.services.stack.push(self.ending())
