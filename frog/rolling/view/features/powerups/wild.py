"""The ball in the mouth turns wild, and any wild shot leaves a rainbow behind it."""

import math
from typing import ClassVar

from frog.core.events import Event
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.easing import ease_out
from frog.engine.effects.effects import FLASH
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.balls import Color
from frog.marbles.rules.missiles import Shot
from frog.marbles.view.colors import RAINBOW
from frog.rolling.features.powerups.wild import TurnedWild, Wild
from frog.rolling.view.features.powerups.power_up import PowerUpView
from frog.rolling.view.features.powerups.trails import trail

_TRAIL = Spray("sparkle", speed=50, life=0.45, scale=(1.2, 0.3), spin=4)
_TRAIL_GAP = 11  # Pixels.
_WHIRL_SECONDS = 0.7


class WildView(PowerUpView[Wild]):
    name = tr("Wild")
    help = tr("your next ball matches any color.")
    tint = 235, 220, 255
    icon, sound = "power-wild", "wild"
    cues: ClassVar[CueTable] = {TurnedWild: "wild-turn"}
    _turned = -math.inf

    @property
    def is_idle(self) -> bool:
        return self.time - self._turned >= _WHIRL_SECONDS and not self._wild_shots()

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, TurnedWild):
            self._turned = self.time
            self.effects.emit(FLASH, *self.game.frog.mouth(self.game.frog.angle), style.WHITE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for shot in self._wild_shots():
            for number, place in trail(shot, seconds, _TRAIL_GAP):
                self.effects.emit(_TRAIL, *place, RAINBOW[number % len(RAINBOW)])

    def draw_over(self, canvas: Canvas) -> None:
        """Stars of every color whirl in to the mouth."""
        if (t := (self.time - self._turned) / _WHIRL_SECONDS) >= 1:
            return
        x, y = self.game.frog.mouth(self.game.frog.angle)
        reach, spin = 20 + 50 * (1 - t * t), 0 if canvas.settings.reduced_motion else 5 * t
        for index, color in enumerate(RAINBOW * 2):
            angle, size = spin + index * math.pi / len(RAINBOW), ease_out(4 * t) * (1.15 - 0.6 * t)
            at = x + reach * math.cos(angle), y + reach * math.sin(angle)
            canvas.sprite(Layer.TOP, "star-bit", *at, size, angle=angle, color=color, opacity=5 - 5 * t)

    def _wild_shots(self) -> list[Shot]:
        return [
            shot for shot in self.game.shots.flying if isinstance(shot, Shot) and shot.color is Color.WILD
        ]


VIEW = WildView
