"""Lightning's bolts."""

import math
from collections.abc import Sequence
from random import Random

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import SeenBall
from frog.rolling.features.powerups.lightning import Lightning
from frog.rolling.view.features.powerups.power_up import PowerUpView

_BOLT_SECONDS = 0.4
_BOLT_LENGTH = 124
_MOST_BOLTS = 24


class LightningView(PowerUpView[Lightning]):
    name = tr("Lightning")
    help = tr("clears its ball's color.")
    tint = 255, 245, 140
    icon, sound = "power-lightning", "lightning"
    art = ("bolt",)
    _bolts: Sequence[tuple[Point, Point]] = ()
    _struck = -math.inf

    @property
    def is_idle(self) -> bool:
        return self.time - self._struck >= _BOLT_SECONDS

    def set_off(self, at: Point, victims: Sequence[SeenBall]) -> None:
        self._struck = self.time
        self._bolts = _forks(at, [(ball.x, ball.y) for ball in victims if not ball.hidden][:_MOST_BOLTS])
        self.effects.jolt(4)

    def draw_over(self, canvas: Canvas) -> None:
        left = 1 - (self.time - self._struck) / _BOLT_SECONDS
        if left <= 0 or canvas.settings.reduced_motion:
            return
        jitter = Random(self.time)  # So that a paused bolt stands still.
        for (x0, y0), (x1, y1) in self._bolts:
            length = math.hypot(x1 - x0, y1 - y0)
            pieces = max(1, round(length / 170))
            for piece in range(pieces):
                part = (piece + 0.5) / pieces
                canvas.sprite(
                    Layer.CREATURES,
                    "bolt",
                    x0 + (x1 - x0) * part,
                    y0 + (y1 - y0) * part,
                    angle=math.atan2(y1 - y0, x1 - x0),
                    stretch=(length / pieces / _BOLT_LENGTH, jitter.choice((-1.5, 1.5))),
                    opacity=2 * left,
                    glow=True,
                )


def _forks(source: Point, targets: list[Point]) -> list[tuple[Point, Point]]:
    """Each target is struck from the nearest place that has been struck already."""
    struck, bolts = [source], []
    for target in sorted(targets, key=lambda point: math.dist(point, source)):
        bolts.append((min(struck, key=lambda point: math.dist(point, target)), target))
        struck.append(target)
    return bolts


VIEW = LightningView
