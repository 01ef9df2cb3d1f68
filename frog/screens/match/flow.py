"""Into the lobby, from there into a match, and back. It remembers the last seats and board."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from frog.core.messages import tr
from frog.engine.input.devices import MOUSE, device_of
from frog.screens.match.boards import boards_like
from frog.screens.match.lobby import LobbyScene
from frog.screens.match.seats import Seating
from frog.screens.match.session import MatchSession
from frog.screens.play.reloader import Reloader
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.scenery import menu_level
from frog.screens.services import Services


class MatchFlow:
    def __init__(self, services: Services) -> None:
        self._services, self._stack = services, services.stack
        self._seating = Seating()
        self._last_board: Path | None = None

    def play(self, request: PlayRequest) -> None:
        """A level that has just been reloaded keeps its seats."""
        if not request.trial:
            self.open_lobby(request)
            return
        if not self._last_board:  # Until this save, it was a level for one.
            self._seating.open_with(MOUSE)
        self._begin(request)

    def try_out(self, request: PlayRequest) -> None:
        """From the editor, with the mouse and against a bot. A lobby would drop the editor's overlay."""
        seating = Seating()
        seating.open_with(MOUSE)
        MatchSession(self._services, request, seating, None).start()

    def open_lobby(self, request: PlayRequest, at_last_board: bool = False) -> None:
        pressed = self._stack.last_press
        self._seating.open_with(device_of(pressed) if pressed else None)
        self._show_lobby(request, self._last_board if at_last_board else None)

    def _show_lobby(self, request: PlayRequest, chosen: Path | None = None) -> None:
        def build() -> LobbyScene:
            paths = boards_like(request.path, request.level)
            way_back = request.way_back or (tr("Menu"), self._services.to_menu)
            board = chosen if chosen and chosen in paths else request.path
            return LobbyScene(
                self._services, self._seating, paths, board, partial(self._start, request), way_back
            )

        self._services.sound.play_music(menu_level().theme)
        self._stack.leave(build)

    def _start(self, asked: PlayRequest, path: Path) -> None:
        """The file is read afresh, since it may have been saved while the lobby was open."""
        if not (request := request_for(path, self._services.notify, asked.way_back)):
            return
        request = replace(request, seed=asked.seed)
        self._seating.is_guess = False
        self._stack.overlay = Reloader(self._stack, request, self._services.play)
        if request.level.players == asked.level.players:
            self._begin(request, asked)
        else:
            self._services.play(request)

    def _begin(self, request: PlayRequest, asked: PlayRequest | None = None) -> None:
        self._last_board = request.path
        to_lobby = partial(self._show_lobby, asked or request, request.path)
        MatchSession(self._services, request, self._seating, to_lobby).start()
