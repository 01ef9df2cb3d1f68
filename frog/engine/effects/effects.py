"""Bursts, floating scores and announcements: what shows for a moment after something happens."""

import math

from frog.core.events import Scored
from frog.core.formatting import format_number
from frog.core.geometry import WIDTH, Point, Rgb
from frog.engine.effects.easing import overshoot
from frog.engine.effects.particles import Particles, Spray
from frog.engine.effects.popups import Popups
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import style

FLASH = Spray("glow", life=0.25, scale=(1.1, 1.9), opacity=0.6, glow=True)
RING = Spray("ring", life=0.32, scale=(0.25, 0.8), opacity=0.55, glow=True)
STARS = Spray("star-bit", 4, speed=330, life=0.75, scale=(0.9, 0.35), spin=7, fall=260)
TWINKLES = Spray("sparkle", 5, speed=170, life=0.4, scale=(0.9, 0.2), spin=3, glow=True)
SPLASH = Spray("droplet", 8, speed=220, life=0.45, scale=(0.8, 0.3), fall=200)
_BANNER_SECONDS = 2.2
_JOLT_SECONDS = 0.25


class Effects:
    def __init__(self, size: float = 1, banner_at: Point = (WIDTH / 2, 290)) -> None:
        self.particles = Particles()
        self._size, self._banner_at = size, banner_at
        self._time = 0.0
        self._popups = Popups()
        self._banners: list[tuple[str, Rgb]] = []
        self._banner_age = 0.0
        self._jolt = -math.inf, 0.0

    def show_score(self, scored: Scored, color: Rgb = style.GOLD, labels: tuple[str, ...] = ()) -> None:
        self.float_up(f"+{format_number(scored.points)}", labels, scored.x, scored.y, color)

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        self.particles.emit(spray, x, y, color, size * self._size)

    def float_up(self, points: str, labels: tuple[str, ...], x: float, y: float, color: Rgb) -> None:
        self._popups.add(points, labels, x, y, color)

    def announce(self, text: str, color: Rgb = style.GOLD) -> None:
        self._banners.append((text, color))

    def jolt(self, pixels: float) -> None:
        self._jolt = self._time, pixels

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.particles.update(seconds)
        self._popups.update(seconds)
        if self._banners:
            self._banner_age += seconds * len(self._banners)
            if self._banner_age > _BANNER_SECONDS:
                self._banners, self._banner_age = self._banners[1:], 0

    def shake(self, canvas: Canvas) -> None:
        """Call before drawing anything that should shake."""
        age = self._time - self._jolt[0]
        if age < _JOLT_SECONDS and not canvas.settings.reduced_motion:
            reach = self._jolt[1] * (1 - age / _JOLT_SECONDS)
            canvas.shake = reach * math.sin(age * 75), reach * math.cos(age * 58)

    def draw(self, canvas: Canvas, words: bool = True) -> None:
        self.particles.draw(canvas)
        if not words:
            return
        self._popups.draw(canvas)
        if self._banners:
            text, color = self._banners[0]
            fade = (_BANNER_SECONDS - self._banner_age) / 0.4
            canvas.text(
                text,
                *self._banner_at,
                style.TITLE if fonts.width(text, style.TITLE) < 2 * self._banner_at[0] - 60 else style.LARGE,
                color,
                scale=overshoot(self._banner_age / 0.3),
                opacity=fade,
            )
