"""The frog as it leaps, lands, gulps and turns round."""

import math

from frog.core.events import Ended, Event
from frog.engine.effects.easing import approach, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.dash.rules.events import Ate, Caught
from frog.modes.dash.rules.hopper import BOTTOM_BANK, TOP_BANK, Hopper

_GULP_SECONDS = 0.32


class HopperFigure:
    def __init__(self, hopper: Hopper) -> None:
        self._hopper = hopper
        self._time = self._angle = 0.0
        self._landed = -math.inf
        self._ending: Ended | None = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Ate):
            self._landed = self._time
        elif isinstance(event, Ended):
            self._ending = event

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._hopper.moving or self._time - self._landed > _GULP_SECONDS / 2:
            facing = 0 if self._hopper.far_bank == TOP_BANK else math.pi
            self._angle = approach(self._angle, facing, 45 if self._hopper.moving else 18, seconds)

    def draw(self, canvas: Canvas, blend: float, since_end: float) -> None:
        hopper = self._hopper
        y = hopper.last_y + (hopper.y - hopper.last_y) * blend
        crossed = 1 - abs(hopper.far_bank - y) / (BOTTOM_BANK - TOP_BANK)
        height = hump(crossed) * math.exp(-8 * since_end) if hopper.moving else 0
        angle, size = self._angle, 1 + 0.14 * height + 0.015 * math.sin(self._time * 3)
        if isinstance(self._ending, Caught):
            pose, angle = "dizzy", angle + 2 * math.tau * (1 - math.exp(-3.5 * since_end))
        elif self._ending:
            pose, size = "gulp", size + 0.2 * abs(math.sin(since_end * 7)) * math.exp(-since_end)
        elif hopper.moving:
            pose = "crouch" if crossed < 0.04 or crossed > 0.94 else "leap" if crossed < 0.55 else "glide"
        elif (gulp := (self._time - self._landed) / _GULP_SECONDS) < 1:
            pose, size = "gulp", size + 0.14 * hump(gulp)
        else:
            pose = "blink" if self._time % 2.7 < 0.13 else "sit"
        canvas.sprite(
            Layer.GROUND, "hopper-shadow", hopper.x + 3 + 9 * height, y + 4 + 12 * height, angle=angle
        )
        canvas.sprite(Layer.CREATURES, f"hopper-{pose}", hopper.x, y, size, angle=angle)
        for index in range(3 if pose == "dizzy" else 0):
            turn = self._time * 4 + index * math.tau / 3
            at = hopper.x + 36 * math.cos(turn), y + 24 * math.sin(turn)
            canvas.sprite(Layer.CREATURES, "star-bit", *at, 0.8, angle=turn, color=style.GOLD)
