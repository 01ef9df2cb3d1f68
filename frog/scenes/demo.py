"""The board that plays itself behind the menu."""

import math
from functools import cache
from itertools import pairwise
from random import Random

from frog.levelfile.read import load_level
from frog.loop import Loop
from frog.paths import RESOURCES
from frog.rules.classic.game import ClassicGame
from frog.rules.game import Aim, Fire
from frog.rules.geometry import Point
from frog.rules.level import ClassicLevel
from frog.view.canvas import Canvas
from frog.view.classic import ClassicPicture
from frog.view.easing import approach

_SECONDS_A_SHOT = 1.7
_BALLS_KEPT = 16  # With fewer, the frog rests and lets the snake grow.


@cache
def _level() -> ClassicLevel:
    level = load_level(RESOURCES / "menu.json")
    assert isinstance(level, ClassicLevel)
    return level


class Demo:
    def __init__(self) -> None:
        self._waited = 0.0
        self._restart()

    def update(self, seconds: float) -> None:
        frog = self._game.frog
        self._waited += seconds
        x, y = self._target()
        turn = math.remainder(math.atan2(y - frog.y, x - frog.x) - frog.angle, math.tau)
        angle = frog.angle + approach(0, turn, 5, seconds)
        self._loop.send(Aim(frog.x + math.cos(angle), frog.y + math.sin(angle)))
        if self._waited > _SECONDS_A_SHOT and abs(turn) < 0.02 and len(self._game.snake.balls) > _BALLS_KEPT:
            self._loop.send(Fire())
            self._waited = 0
        for event in self._loop.advance(seconds):
            self._picture.handle(event)
        self._picture.update(seconds)
        if self._game.outcome and self._waited > 4:
            self._restart()

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, self._loop.blend)

    def _restart(self) -> None:
        self._game = ClassicGame(_level(), Random())
        self._picture = ClassicPicture(self._game, None)
        self._loop = Loop(self._game)
        self._waited = 0

    def _target(self) -> Point:
        """One of a pair in the loaded color, or else any ball of it."""
        balls = [ball for ball in self._game.balls if not ball.hidden]
        singles = [ball for ball in balls if ball.color == self._game.loaded]
        pairs = [ball for ball, following in pairwise(balls) if ball in singles and following in singles]
        choices = pairs or singles or balls
        return (choices[-1].x, choices[-1].y) if choices else self._game.track.point(0)
