"""The board that a bot plays behind the menu."""

import dataclasses
from random import Random

from frog.authoring.bots import pilot
from frog.authoring.bots.profiles import CASUAL
from frog.levelfile.catalog import menu_level
from frog.loop import Loop
from frog.rules.classic.game import ClassicGame
from frog.view.canvas import Canvas
from frog.view.classic import ClassicPicture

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
        self._picture = ClassicPicture(self._game, None)
        self._loop = Loop(self._game, pilot(self._game, _UNHURRIED, None))
        self._since_end = 0.0
