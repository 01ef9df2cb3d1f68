"""The idol's totems, the beams that they send it, and the shield that those hold up."""

import math

from frog.core.geometry import Point, Rgb, between, clamp, direction
from frog.engine.effects.easing import approach, ease_out, hump, overshoot, smooth
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.modes.adventure.features.boss.boss import Part
from frog.modes.adventure.features.boss.idol import WARNING_STEPS, Idol
from frog.modes.adventure.view.features.boss.joint import Joint

SHIELD_RADIUS = 92
_SHIELD_ART, _BEAM_ART = 84, 64  # The radius of one, and the length of the other.
_CRYSTAL = 38  # Above the middle of a totem.
_MOTE_SPACING, _MOTE_SPEED = 46, 130


class Totems:
    def __init__(self, idol: Idol, wait: float) -> None:
        """The first ones rise after `wait` seconds."""
        self._idol = idol
        self._time = 0.0
        self.age = -wait  # Of those that stand now.
        self._strength = 1.0

    @property
    def _warning(self) -> float:
        """From 0 to 1 as the shield is about to come back."""
        idol = self._idol
        return 0 if idol.is_shielded or not idol.hits_left else clamp(1 - idol.open_for / WARNING_STEPS)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.age += seconds
        standing = sum(part.hits_left > 0 for part in self._idol.parts)
        self._strength = approach(self._strength, standing / len(self._idol.parts), 8, seconds)

    def draw(self, canvas: Canvas, middle: Point, light: Rgb) -> None:
        for x, y in self._idol.plinths:
            canvas.sprite(Layer.GROUND, "idol-plinth", x, y + 12, stretch=(1, 0.85))
            if warning := self._warning:
                glow = warning * (0.7 + 0.3 * canvas.flicker(self._time * 22))
                canvas.sprite(Layer.GROUND, "glow", x, y + 12, 1.2, color=light, opacity=glow)
        standing = [part for part in self._idol.parts if part.hits_left and self.age > 0]
        for part in standing:
            self._draw_beam(canvas, part, middle, light)
        rise = overshoot(self.age / 0.35)
        for part in standing:
            totem = Joint(Layer.GROUND, part.x, part.y + 28, 0, 0.6 + 0.4 * rise, rise).at(0, -30)
            totem.draw(canvas, "idol-totem")
            canvas.sprite(Layer.GROUND, "glow", *totem.point(0, -_CRYSTAL), 0.9, color=light, glow=True)
            totem.draw(canvas, "idol-crystal", color=light)

    def draw_shield(self, canvas: Canvas, middle: Point, light: Rgb, since_glance: float) -> None:
        if self._idol.is_shielded:
            blow = hump(since_glance / 0.3)
            size = (0.5 + 0.5 * overshoot(self.age / 0.3)) * (
                1 + 0.012 * math.sin(self._time * 4) - 0.05 * blow
            )
            unsteady = 0.2 * (1 - self._strength) * canvas.flicker(self._time * 17)
            opacity = clamp(self.age / 0.15) * (0.7 + 0.3 * self._strength + unsteady + blow)
        else:
            warning = self._warning
            size = 1.2 - 0.2 * smooth(warning)
            opacity = clamp(warning * 4) * (0.45 + 0.4 * canvas.flicker(26 * warning + 30 * warning**2))
        if opacity > 0:
            size *= SHIELD_RADIUS / _SHIELD_ART
            canvas.sprite(Layer.GROUND, "idol-shield", *middle, size, color=light, opacity=opacity)

    def _draw_beam(self, canvas: Canvas, totem: Part, middle: Point, light: Rgb) -> None:
        start = totem.x, totem.y - _CRYSTAL
        apart = max(SHIELD_RADIUS + 1, math.dist(start, middle))
        length = (apart - SHIELD_RADIUS) * ease_out((self.age - 0.15) / 0.25)
        end, angle = between(start, middle, length / apart), direction(start, middle)
        stretch = length / _BEAM_ART, 0.9 + 0.15 * canvas.flicker(self._time * 13 + totem.x)
        canvas.sprite(
            Layer.GROUND, "idol-beam", *between(start, end, 0.5), angle=angle, stretch=stretch, color=light
        )
        canvas.sprite(Layer.GROUND, "glow", *end, 0.8, color=light, glow=True)
        for along in range(int(self._time * _MOTE_SPEED) % _MOTE_SPACING, int(length), _MOTE_SPACING):
            canvas.sprite(Layer.GROUND, "sparkle", *between(start, middle, along / apart), 0.75, angle=angle)
