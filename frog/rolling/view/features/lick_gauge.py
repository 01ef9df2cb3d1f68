"""The licks in hand, and the charge toward the next. It trails the frog, where the player is looking."""

import math

from frog.core.geometry import Point, clamped
from frog.engine.effects.easing import approach, ease_out, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.plates import Box
from frog.marbles.rules.frog import Frog
from frog.rolling.features.tongue import MOST_LICKS, POPS_FOR_A_LICK, Tongue

_RADIUS, _APART, _SIDE = 86, 0.44, 38  # Pixels from the frog, radians between two, and each one's size.
PINK = 255, 130, 170


class LickGauge:
    def __init__(self, tongue: Tongue, frog: Frog) -> None:
        self._tongue, self._frog = tongue, frog
        self._angle = frog.angle + math.pi
        self._shown = tongue.licks, tongue.pops
        self._since_earned = self._since_charged = self._since_refused = math.inf

    def refuse(self) -> None:
        self._since_refused = 0

    def update(self, seconds: float) -> None:
        behind = self._angle + math.remainder(self._frog.angle + math.pi - self._angle, math.tau)
        self._angle = approach(self._angle, behind, 7, seconds)
        (licks, pops), self._shown = self._shown, (self._tongue.licks, self._tongue.pops)
        self._since_earned = 0 if self._shown[0] > licks else self._since_earned + seconds
        self._since_charged = 0 if self._shown[1] > pops else self._since_charged + seconds
        self._since_refused += seconds

    def place(self, slot: int) -> Point:
        angle = self._angle + _APART * (1 - slot)
        at = self._frog.x + _RADIUS * math.cos(angle), self._frog.y + _RADIUS * math.sin(angle)
        return clamped(at, _SIDE / 2)

    def boxes(self) -> list[Box]:
        return [Box(*self.place(slot), _SIDE, _SIDE) for slot in range(MOST_LICKS)]

    def draw(self, canvas: Canvas) -> None:
        licks, pops = self._shown
        shiver = 5 * hump(self._since_refused / 0.35) * canvas.flicker(min(1, self._since_refused) * 55)
        for slot in range(MOST_LICKS):
            x, y = self.place(slot)
            if slot < licks:
                size = 1.12 + 0.7 * hump(ease_out(self._since_earned / 0.6)) * (slot == licks - 1)
                canvas.sprite(Layer.CREATURES, "lick", x, y, size)
                continue
            is_next = slot == licks
            size = (
                1.08 + 0.3 * hump(self._since_charged / 0.25) + 0.2 * hump(self._since_refused / 0.35)
                if is_next
                else 0.62
            )
            canvas.sprite(Layer.CREATURES, "lick-empty", x + shiver, y, size, opacity=1 if is_next else 0.7)
            for quarter in range(pops if is_next else 0):
                canvas.sprite(
                    Layer.CREATURES,
                    "lick-quarter",
                    x + shiver,
                    y,
                    size,
                    angle=quarter * math.tau / POPS_FOR_A_LICK,
                )
