"""The laser: a ruby in the mouth, goggles, a sight line, and the beam."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.view.frog import FrogPose
from frog.rolling.features.powerups.laser import LASER_SHOTS, Beam, Beamed, Laser, LaserFired
from frog.rolling.features.powerups.triple import Triple
from frog.rolling.view.feature import Timer
from frog.rolling.view.features.powerups.power_up import PowerUpView
from frog.rolling.view.sight import flight, sight

_SPARKS = Spray("sparkle", 7, speed=420, life=0.4, scale=(0.9, 0.2), spin=6, fall=300, glow=True)
_BEAM_SECONDS = 0.3
_BEAM_ART = 128  # Its length in pixels.
_BEAM_WIDTH, _SIGHT_WIDTH = 2.6, 0.36  # Times its art's.
_LENS_RIM = 20  # Pixels beyond the mouth.


class LaserView(PowerUpView[Laser]):
    name = tr("Laser")
    help = tr("three instant shots. Each destroys one ball, even stone or ice.")
    tint = 255, 110, 160
    icon, sound = "power-laser", "laser"
    art = ("laser-",)
    cues: ClassVar[CueTable] = {LaserFired: "laser-zap"}
    _beam: Sequence[Point] = ()
    _fired = -math.inf
    _most_shots = LASER_SHOTS  # Since it was last empty.

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self.time - self._fired >= _BEAM_SECONDS

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, Beamed):
            self._beam, self._fired = event.points, self.time
            for point in event.points[1:]:
                self.effects.emit(_SPARKS, *point, self.tint)
            self.effects.jolt(3)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._most_shots = max(self._most_shots, self.feature.shots) if self.feature.shots else LASER_SHOTS

    def loaded_sprite(self) -> str | None:
        return "laser-lens" if self._is_loaded() else None

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        if self._is_loaded() or self.time - self._fired < _BEAM_SECONDS:
            pose.eyes = "frog-eyes-goggles"

    def draw_over(self, canvas: Canvas) -> None:
        if (left := 1 - (self.time - self._fired) / _BEAM_SECONDS) <= 0:
            return
        calm = canvas.settings.reduced_motion
        _draw_line(canvas, self._beam, 1 if calm else _BEAM_WIDTH * left**1.5, left if calm else 3 * left)
        for point in () if calm else self._beam:
            canvas.sprite(Layer.CREATURES, "laser-flare", *point, 1.9 * left, angle=2 * left)

    def draw_guide(self, canvas: Canvas) -> bool:
        """A thin line by every rebound, and a lock on what it would hit."""
        if not self._is_loaded():
            return False
        if self.time - self._fired < _BEAM_SECONDS * 0.7:
            return True  # It would show as a stripe down the beam.
        frog = self.game.frog
        legs = flight(self.game, girth=Beam.girth)
        reach, lock = sight(self.game, legs, Beam.girth)
        ends = [leg.point(reach) if reach < leg.end else leg.line[1] for leg in legs if leg.start <= reach]
        points = [frog.mouth(frog.angle, beyond=min(reach, _LENS_RIM)), *ends]
        throb = canvas.flicker(self.time * 9)
        _draw_line(
            canvas, points, _SIGHT_WIDTH * (1.5 if canvas.settings.high_contrast else 1), 0.85 + 0.15 * throb
        )
        if lock:
            x, y, radius = lock
            size = max(0.5, 2 * radius / USUAL_BALL) * (1.05 + 0.05 * throb)
            canvas.sprite(Layer.CREATURES, "laser-lock", x, y, size, angle=self.time * 1.5)
        canvas.sprite(Layer.CREATURES, "laser-flare", *points[-1], 0.4)
        return True

    def timers(self) -> Sequence[Timer]:
        shots = self.feature.shots
        return [Timer(self.icon, self.tint, shots / self._most_shots, True, order=1)] if shots else ()

    def _is_loaded(self) -> bool:
        """Whether it is what the frog will fire next. Cannonballs go first."""
        return self.feature.shots > 0 and not (self.game.outcome or self.game.feature(Triple).volleys)


def _draw_line(canvas: Canvas, points: Sequence[Point], width: float, opacity: float) -> None:
    for (x0, y0), (x1, y1) in pairwise(points):
        canvas.sprite(
            Layer.CREATURES,
            "laser-beam",
            (x0 + x1) / 2,
            (y0 + y1) / 2,
            angle=math.atan2(y1 - y0, x1 - x0),
            stretch=(math.hypot(x1 - x0, y1 - y0) / _BEAM_ART, width),
            opacity=opacity,
        )


VIEW = LaserView
