"""Which screen leads to which."""

from collections.abc import Callable
from pathlib import Path

from frog.levelfile import catalog
from frog.levelfile.problems import LevelError
from frog.levelfile.read import load_level
from frog.scenes.classic import ClassicSession
from frog.scenes.menu import MenuScene
from frog.scenes.services import Services
from frog.scenes.session import Session, Ticket
from frog.scenes.stack import Scene

_SESSIONS: dict[str, Callable[[Services, Ticket], Session]] = {"classic": ClassicSession}


class Flow:
    def __init__(self, services: Services) -> None:
        self._services = services

    def menu(self) -> None:
        self._services.stack.go(self._menu_scene)

    def play(self, ticket: Ticket) -> None:
        _SESSIONS[ticket.level.mode](self._services, ticket).start()

    def _play_file(self, path: Path) -> None:
        try:
            self.play(Ticket(path, load_level(path)))
        except LevelError as error:
            self._services.notify(str(error.problems[0]))

    def _menu_scene(self) -> Scene:
        first = catalog.shipped("classic")[0]
        first_id = catalog.level_id(first)
        return MenuScene(
            self._services,
            start=lambda: self._play_file(first),
            top_score=lambda: self._services.storage.record("classic", first_id),
            more=[],
        )
