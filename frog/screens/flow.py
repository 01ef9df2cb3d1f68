"""Which screen leads to which. The larger ones are imported late, for a quick start."""

from functools import partial
from typing import TYPE_CHECKING

from frog.content.packs import catalog
from frog.content.packs.campaign import shipped_campaign
from frog.engine.stack import Scene
from frog.modes import MODES
from frog.screens.menu import MenuScene
from frog.screens.play.reloader import Reloader
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.play.session import Session
from frog.screens.services import Services
from frog.screens.settings import SettingsScene

if TYPE_CHECKING:
    from frog.tools.editing.draft import Draft


class Flow:
    def __init__(self, services: Services) -> None:
        self._services, self._stack = services, services.stack

    def menu(self) -> None:
        self._stack.leave(self._menu_scene)

    def world_map(self) -> None:
        from frog.screens.campaign.worldmap import MapFlow

        MapFlow(self._services).to_map()

    def levels(self) -> None:
        from frog.screens.levels.browser import ListFlow
        from frog.screens.levels.lists import Bookmark

        ListFlow(self._services, self.play_and_watch).show(Bookmark())

    def play(self, request: PlayRequest) -> None:
        Session(self._services, request).start()

    def play_and_watch(self, request: PlayRequest) -> None:
        self._stack.overlay = Reloader(self._stack, request, self.play)
        self.play(request)

    def edit(self, draft: "Draft") -> None:
        from frog.screens.editor.controller import EditorController

        self._stack.overlay = controller = EditorController(self._services, draft, self.play)
        controller.edit()

    def _how_to_play(self) -> None:
        from frog.screens.howto import HowToScene

        self._stack.push(HowToScene(self._services))

    def _open(self, mode: str) -> None:
        if mode == shipped_campaign().mode:
            self.world_map()
        elif request := request_for(catalog.first_level(mode), self._services.notify):
            self.play(request)

    def _menu_scene(self) -> Scene:
        first, *others = MODES.values()
        record_key = first.id, catalog.level_id(catalog.first_level(first.id))
        return MenuScene(
            self._services,
            start=partial(self._open, first.id),
            mode=first,
            top_score=lambda: self._services.storage.record(*record_key),
            more=[
                *((mode.name, partial(self._open, mode.id)) for mode in others),
                ("Levels", self.levels),
                ("Settings", lambda: self._stack.push(SettingsScene(self._services))),
                ("How to Play", self._how_to_play),
            ],
        )
