"""The stars that a score has earned so far, and the score for the next."""

import math

from frog.core.formatting import format_number
from frog.core.geometry import Point
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.effects.easing import ease_out, hump
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES
from frog.engine.effects.particles import Particles
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, style

_STAR_PITCH, _STAR_SIZE = 27, 0.29
_CHEER_SECONDS = 0.9
_ROOM = 104


def draw_star(canvas: Canvas, at: Point, size: float, is_earned: bool, angle: float = 0) -> None:
    """Until it is earned it is pale, since a dark hollow this small is lost on wood."""
    art, size = ("star", size) if is_earned else ("map-star-empty", 1.8 * size)
    canvas.sprite(Layer.TOP, art, *at, size, angle=angle)


class StarMeter:
    def __init__(self, level: Level, x: float, score: int = 0) -> None:
        self._level, self._x = level, x
        self._earned = level.stars_for(score)
        self._since_earned = math.inf
        self._sparks = Particles()

    def update(self, seconds: float, score: int) -> None:
        self._since_earned += seconds
        if (earned := self._level.stars_for(score)) > self._earned:
            self._earned, self._since_earned = earned, 0
            for spray in (FLASH, RING, STARS, STARS, STARS, TWINKLES):
                self._sparks.emit(spray, *self._place(earned - 1), style.GOLD, 1.2)
        if self._since_earned < 2 * _CHEER_SECONDS:
            self._sparks.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self._level.targets:
            return
        canvas.draw_cached(self._draw_stars, self._earned)
        if self._since_earned < _CHEER_SECONDS:
            self._sparks.draw(canvas)
            swell = hump(ease_out(self._since_earned / _CHEER_SECONDS))
            x, y = self._place(self._earned - 1)
            canvas.sprite(Layer.TOP, "star", x, y + 12 * swell, _STAR_SIZE + 0.45 * swell, angle=0.5 * swell)

    def _place(self, star: int) -> Point:
        all_earned = self._earned == len(self._level.targets)
        return self._x + _STAR_PITCH * (star - 1), hud.ROW - (2 if all_earned else 10)

    def _draw_stars(self, canvas: Canvas, earned: int) -> None:
        targets = self._level.targets
        for star in range(len(targets)):
            draw_star(canvas, self._place(star), _STAR_SIZE, star < earned)
        if earned < len(targets):
            target = format_number(targets[earned])
            words = tr("next {score}", score=target)
            words = words if fonts.width(words, 15) <= _ROOM else target
            canvas.text(words, self._x, hud.ROW + 11, 15, style.MINT, room=_ROOM)
