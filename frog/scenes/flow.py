"""Which screen leads to which."""

from collections.abc import Callable
from pathlib import Path

from frog.levelfile import catalog
from frog.scenes.adventure import AdventureSession
from frog.scenes.campaign import Journey
from frog.scenes.classic import ClassicSession
from frog.scenes.menu import MenuScene
from frog.scenes.services import Services
from frog.scenes.session import Session, Ticket, ticket_for
from frog.scenes.stack import Scene
from frog.scenes.worldmap import MapScene

_SESSIONS: dict[str, Callable[[Services, Ticket], Session]] = {
    "classic": ClassicSession,
    "adventure": AdventureSession,
}


class Flow:
    def __init__(self, services: Services) -> None:
        self._services = services

    def menu(self) -> None:
        self._services.stack.go(self._menu_scene)

    def world_map(self) -> None:
        self._services.stack.go(lambda: MapScene(Journey(self._services, self.world_map)))

    def play(self, ticket: Ticket) -> None:
        _SESSIONS[ticket.level.mode](self._services, ticket).start()

    def _play_file(self, path: Path) -> None:
        if ticket := ticket_for(path, self._services):
            self.play(ticket)

    def _menu_scene(self) -> Scene:
        first = catalog.shipped("classic")[0]
        first_id = catalog.level_id(first)
        return MenuScene(
            self._services,
            start=lambda: self._play_file(first),
            top_score=lambda: self._services.storage.record("classic", first_id),
            more=[("Adventure", self.world_map)],
        )
