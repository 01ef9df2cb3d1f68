"""Which screen leads to which. The larger ones are imported late, for a quick start."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from frog.content.packs import catalog
from frog.engine.stack import Scene
from frog.modes.classic.frontend import ClassicSession
from frog.modes.dash.frontend import DashSession
from frog.screens.howto import HowToScene
from frog.screens.menu import MenuScene
from frog.screens.play.lives import AdventureSession
from frog.screens.play.reloader import Reloader
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.play.session import Session
from frog.screens.services import Services
from frog.screens.settings import SettingsScene

if TYPE_CHECKING:
    from frog.tools.editing.draft import Draft

_SESSIONS: dict[str, Callable[[Services, PlayRequest], Session]] = {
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
        from frog.screens.campaign.flow import CampaignFlow
        from frog.screens.campaign.worldmap import MapScene

        self._stack.go(lambda: MapScene(CampaignFlow(self._services, self.world_map)))

    def levels(self) -> None:
        from frog.screens.levels.browser import BrowserScene, Place

        self._stack.go(lambda: BrowserScene(self._services, self.play_and_watch, Place()))

    def play(self, request: PlayRequest) -> None:
        _SESSIONS[request.level.mode](self._services, request).start()

    def play_and_watch(self, request: PlayRequest) -> None:
        self._stack.overlay = Reloader(self._stack, request, self.play)
        self.play(request)

    def edit(self, draft: "Draft") -> None:
        from frog.screens.editor.controller import EditorController

        self._stack.overlay = controller = EditorController(self._services, draft, self.play)
        controller.edit()

    def _play_file(self, path: Path) -> None:
        if request := request_for(path, self._services.notify):
            self.play(request)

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
