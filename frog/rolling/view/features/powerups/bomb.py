"""The bomb's blast."""

from collections.abc import Sequence

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.effects.particles import Spray
from frog.marbles.rules.balls import SeenBall
from frog.rolling.features.powerups.bomb import BOMB_RADIUS, Bomb
from frog.rolling.view.features.powerups.power_up import PowerUpView

_FIREBALL = Spray("glow", life=0.5, scale=(3, 1.7 * BOMB_RADIUS), opacity=0.9, glow=True)
_EMBERS = Spray("glow", 22, speed=720, life=0.6, scale=(0.9, 0.15), glow=True)


class BombView(PowerUpView[Bomb]):
    name = tr("Bomb")
    help = tr("destroys the balls around it.")
    tint = 255, 150, 50
    icon, sound = "power-bomb", "bomb"
    shock_size = 1

    def set_off(self, at: Point, victims: Sequence[SeenBall]) -> None:
        self.effects.emit(_FIREBALL, *at, self.tint)
        self.effects.emit(_EMBERS, *at, self.tint)
        self.effects.jolt(9)


VIEW = BombView
