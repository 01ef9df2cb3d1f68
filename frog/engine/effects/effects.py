"""Bursts, floating scores and announcements: what shows for a moment after something happens."""

import math

from frog.core import events
from frog.core.geometry import WIDTH, Point, clamped
from frog.engine.effects.easing import overshoot
from frog.engine.effects.particles import Particles, Spray
from frog.engine.effects.popups import Popups
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.engine.ui.style import Rgb
from frog.marbles.rules.balls import SeenBall

USUAL_BALL = 44  # The size that art and sprays are made for.
FLASH = Spray("glow", life=0.25, scale=(1.1, 1.9), opacity=0.6, glow=True)
RING = Spray("ring", life=0.32, scale=(0.25, 0.8), opacity=0.55, glow=True)
STARS = Spray("star-bit", 4, speed=330, life=0.75, scale=(0.9, 0.35), spin=7, fall=260)
TWINKLES = Spray("sparkle", 5, speed=170, life=0.4, scale=(0.9, 0.2), spin=3, glow=True)
SPLASH = Spray("droplet", 8, speed=220, life=0.45, scale=(0.8, 0.3), fall=200)
_SHARDS = Spray("shard", 8, speed=360, life=0.6, scale=(1.1, 0.45), spin=12, fall=520)
_SWELL_SECONDS = 0.13
_BANNER_SECONDS = 2.2
_JOLT_SECONDS = 0.25


class Effects:
    def __init__(self, ball_size: float = USUAL_BALL, banner_at: Point = (WIDTH / 2, 290)) -> None:
        self.particles = Particles()
        self._ball_size, self._banner_at = ball_size, banner_at
        self._size = ball_size / USUAL_BALL
        self._time = 0.0
        self._swelling: list[tuple[float, SeenBall]] = []
        self._popups = Popups()
        self._banners: list[tuple[str, Rgb]] = []
        self._banner_age = 0.0
        self._jolt = -math.inf, 0.0

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Popped(balls, combo):
                for ball in balls:
                    if not ball.hidden:
                        self._burst(ball, combo)
            case events.Scored(points, x, y, color, bonuses):
                self.float_up(f"+{style.figure(points)}", bonuses, x, y, style.bright(color))
            case events.Landed(color, x, y):
                self.emit(TWINKLES, x, y, style.bright(color))
            case events.Joined(x, y):
                self.emit(TWINKLES, x, y, style.CREAM)
                self.jolt(2)
            case events.Missed(x, y):
                self.emit(SPLASH, *clamped((x, y), 0), style.FOAM)
            case events.Hardened(notice):
                self.announce(notice)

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
        while self._swelling and self._time - self._swelling[0][0] >= _SWELL_SECONDS:
            del self._swelling[0]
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
        for born, ball in self._swelling:
            t = (self._time - born) / _SWELL_SECONDS
            size = self._ball_size * (1 + 0.3 * t)
            canvas.ball(
                ball.color,
                ball.x,
                ball.y,
                size,
                layer=Layer.HELD_BALLS,
                flash=0 if canvas.settings.reduced_motion else 0.6 * t,
                opacity=1 - t * t,
            )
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

    def _burst(self, ball: SeenBall, combo: int) -> None:
        light = style.bright(ball.color)
        self._swelling.append((self._time, ball))
        self.emit(FLASH, ball.x, ball.y, light)
        self.emit(RING, ball.x, ball.y, light, 1 + 0.2 * min(combo, 3))
        self.emit(_SHARDS, ball.x, ball.y, light)
        self.emit(STARS if combo else TWINKLES, ball.x, ball.y, style.GOLD if combo else style.CREAM)
