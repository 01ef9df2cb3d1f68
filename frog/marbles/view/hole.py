"""The creature where one track or several end, whose mouth opens as a chain nears."""

import math

from frog.core.geometry import Rgb, clamp
from frog.engine.effects.easing import approach
from frog.engine.effects.effects import SPLASH, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.course.holes import HoleSite

_MOUTHS = 4


class Hole:
    def __init__(self, site: HoleSite, theme: str, effects: Effects) -> None:
        self.tracks = site.tracks
        self._at = site.at
        self._angle = site.heading - math.pi / 2
        self._size = site.ball_size / USUAL_BALL
        self._art = f"{theme}/hole"
        self._effects = effects
        self._time = self._open = self._gulp = 0.0

    def swallow(self, color: Rgb) -> None:
        if self._gulp < 0.6:
            self._gulp = 1
            self._effects.emit(SPLASH, *self._at, color)

    def update(self, seconds: float, hunger: float) -> None:
        self._time += seconds * (1 + 2 * self._open)
        if self._open != hunger:
            self._open = approach(self._open, hunger, 8, seconds)
        if self._gulp:
            self._gulp = approach(self._gulp, 0, 9, seconds)

    def draw(self, canvas: Canvas) -> None:
        art = self._art
        sway = math.sin(self._time * 1.7)
        swell = 1 + 0.015 * math.sin(self._time * 2.3) + 0.07 * self._open + 0.08 * self._gulp
        mouth = min(_MOUTHS - 1, int(clamp(self._open + 0.15) * _MOUTHS))
        canvas.sprite(Layer.GROUND, f"{art}-under", *self._at, self._size, angle=self._angle + 0.05 * sway)
        canvas.sprite(
            Layer.GROUND, f"{art}-{mouth}", *self._at, self._size * swell, angle=self._angle - 0.02 * sway
        )
