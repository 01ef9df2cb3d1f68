"""From a list into its levels, on from one to the next, and back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from frog.content.packs.reading import is_pack
from frog.core.messages import tr
from frog.engine.ui.widgets import Choice
from frog.screens.levels import lists
from frog.screens.levels.browser import BrowserScene
from frog.screens.levels.lists import Bookmark
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.scenery import menu_level
from frog.screens.services import Services


@dataclass(frozen=True)
class ListFlow:
    services: Services
    start: Callable[[PlayRequest], None]
    open_pack: Callable[[Path, Choice], None]

    def show(self, bookmark: Bookmark) -> None:
        self.services.sound.play_music(menu_level().theme)
        self.services.stack.leave(partial(BrowserScene, self.services, bookmark, self.play))

    def play(self, tab: str, path: Path) -> None:
        way_back = tr("Levels"), partial(self.show, Bookmark(tab, path))
        if is_pack(path):
            self.open_pack(path, way_back)
        elif request := request_for(path, self.services.notify, way_back):
            play_next = partial(self._play_next, tab, path) if lists.next_playable(tab, path) else None
            self.start(replace(request, play_next=play_next))

    def _play_next(self, tab: str, after: Path) -> None:
        """It looks again, since files may have changed during the game."""
        if path := lists.next_playable(tab, after):
            self.play(tab, path)
        else:
            self.show(Bookmark(tab, after))
