"""The board that a bot plays behind the menu."""

import dataclasses
from functools import cache
from random import Random

from frog.authoring.bots import pilot
from frog.authoring.bots.profiles import CASUAL
from frog.levelfile.read import load_level
from frog.loop import Loop
from frog.paths import RESOURCES
from frog.rules.classic.game import ClassicGame
from frog.rules.level import ClassicLevel
from frog.view.canvas import Canvas
from frog.view.classic import ClassicPicture

_UNHURRIED = dataclasses.replace(CASUAL, pace=1.5, delay=0.6)


@cache
def menu_level() -> ClassicLevel:
    level = load_level(RESOURCES / "menu.json")
    assert isinstance(level, ClassicLevel)
    return level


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
