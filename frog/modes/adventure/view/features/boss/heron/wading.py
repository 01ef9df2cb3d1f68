"""Where the heron puts its feet, and the ripples that they leave."""

import math

from frog.engine.effects.easing import ease_out, hump, smooth
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.adventure.view.features.boss.heron.body import Pose, xy
from frog.modes.adventure.view.features.boss.joint import Joint

_STRIDE = 72  # Pixels for a step with each foot.
_RIPPLE_SECONDS = 1.3


class Wading:
    def __init__(self) -> None:
        self.walked = 0.0  # Strides.
        self._time = 0.0
        self._ripples: list[tuple[float, complex, float]] = []  # When each began, where, and its size.

    def update(self, pose: Pose, speed: float, seconds: float) -> None:
        """`speed` is sideways, and negative to its right."""
        self._time += seconds
        self._ripples = [ripple for ripple in self._ripples if self._time - ripple[0] < _RIPPLE_SECONDS]
        if pose.height:
            return
        steps_taken = math.floor(2 * self.walked)
        self.walked += speed * seconds / _STRIDE
        if math.floor(2 * self.walked) != steps_taken:
            side = 1 if steps_taken % 2 else -1
            self._ripples.append((self._time, pose.on_board(self.foot(pose, side)), 1))
        elif not self._ripples:
            self._ripples.append((self._time, pose.at, 2.6))

    def splash_down(self, pose: Pose) -> None:
        self._ripples += [(self._time + wait, pose.at, 3.4) for wait in (0, 0.2)]

    def foot(self, pose: Pose, side: int) -> complex:
        """A foot that is down slides back as fast as the body goes on, so it stays put in the water."""
        if pose.is_plucked:
            return complex(side * 52, -58 + 9 * math.sin(self._time * 7 + side))
        cycle = (self.walked + side / 4) % 1
        swing = 4 * cycle - 1 if cycle < 0.5 else 1 - 2 * smooth(2 * cycle - 1)
        wading = complex(side * 66 - swing * _STRIDE / 4, 20 - 16 * hump(2 * cycle - 1))
        return wading + (complex(side * 14, -78) - wading) * smooth(pose.height * 2)

    def draw_ripples(self, canvas: Canvas) -> None:
        for began, at, size in self._ripples:
            if (age := (self._time - began) / _RIPPLE_SECONDS) > 0:
                scale = size * (0.25 + 0.75 * ease_out(age))
                ripple = Joint(Layer.GROUND, *xy(at), began, scale, scale)
                ripple.draw(canvas, "heron-ripple", color=style.FOAM, opacity=0.6 * (1 - age))
