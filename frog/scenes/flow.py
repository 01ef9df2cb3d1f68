"""Which screen leads to which. The larger ones are imported late, for a quick start."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from frog.levelfile import catalog
from frog.scenes.adventure import AdventureSession
from frog.scenes.classic import ClassicSession
from frog.scenes.dash import DashSession
from frog.scenes.howto import HowToScene
from frog.scenes.menu import MenuScene
from frog.scenes.reloader import Reloader
from frog.scenes.services import Services
from frog.scenes.session import Session
from frog.scenes.settings import SettingsScene
from frog.scenes.stack import Scene
from frog.scenes.ticket import Ticket, ticket_for

if TYPE_CHECKING:
    from frog.authoring.draft import Draft

_SESSIONS: dict[str, Callable[[Services, Ticket], Session]] = {
    "classic": ClassicSession,
    "adventure": AdventureSession,
    "endless": AdventureSession,
    "dash": DashSession,
}


class Flow:
    def __init__(self, services: Services) -> None:
        self._services, self._stack = services, services.stack

    def menu(self) -> None:
        self._stack.leave(self._menu_scene)

    def world_map(self) -> None:
        from frog.scenes.campaign import Journey
        from frog.scenes.worldmap import MapScene

        self._stack.go(lambda: MapScene(Journey(self._services, self.world_map)))

    def levels(self) -> None:
        from frog.scenes.browser import BrowserScene, Place

        self._stack.go(lambda: BrowserScene(self._services, self.play_and_watch, Place()))

    def play(self, ticket: Ticket) -> None:
        _SESSIONS[ticket.level.mode](self._services, ticket).start()

    def play_and_watch(self, ticket: Ticket) -> None:
        self._stack.overlay = Reloader(self._stack, ticket, self.play)
        self.play(ticket)

    def edit(self, draft: "Draft") -> None:
        from frog.scenes.editor.desk import Desk

        self._stack.overlay = desk = Desk(self._services, draft, self.play)
        desk.edit()

    def _play_file(self, path: Path) -> None:
        if ticket := ticket_for(path, self._services.notify):
            self.play(ticket)

    def _menu_scene(self) -> Scene:
        first = catalog.shipped("classic")[0]
        first_id = catalog.level_id(first)
        return MenuScene(
            self._services,
            start=lambda: self._play_file(first),
            top_score=lambda: self._services.storage.record("classic", first_id),
            more=[
                ("Adventure", self.world_map),
                ("Snack Dash", lambda: self._play_file(catalog.shipped("dash")[0])),
                ("Levels", self.levels),
                ("Settings", lambda: self._stack.push(SettingsScene(self._services))),
                ("How to Play", lambda: self._stack.push(HowToScene(self._services))),
            ],
        )
