"""The board that a bot plays behind the menu."""

import dataclasses
from random import Random

from frog.content.packs.catalog import menu_level
from frog.core.bots import CASUAL
from frog.engine.loop import Loop
from frog.engine.render.canvas import Canvas
from frog.modes.bots import pilot
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.view import ClassicView

_UNHURRIED = dataclasses.replace(CASUAL, pace=1.5, delay=0.6)


class Demo:
    def __init__(self) -> None:
        self._restart()

    def update(self, seconds: float) -> None:
        for event in self._loop.advance(seconds):
            self._picture.handle(event)
        self._picture.update(seconds)
        self._since_end += seconds if self._game.outcome else 0
        if self._since_end > 3:
            self._restart()

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, self._loop.blend)

    def _restart(self) -> None:
        self._game = ClassicGame(menu_level(), Random())
        self._picture = ClassicView(self._game, None)
        self._loop = Loop(self._game, pilot(self._game, _UNHURRIED, None))
        self._since_end = 0.0
