"""Paint drips from the loaded ball, trails behind the shot, and splashes where it lands."""

from collections.abc import Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import Point, Rgb, clamp
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.easing import ease_out
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.style import WHITE
from frog.marbles.rules.balls import COLORS, USUAL_BALL
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import FrogPose
from frog.rolling.features.powerups.laser import Laser
from frog.rolling.features.powerups.paint import PAINT_RADIUS, Paint, Painted
from frog.rolling.features.powerups.triple import Triple
from frog.rolling.view.feature import Timer
from frog.rolling.view.features.powerups.power_up import PowerUpView
from frog.rolling.view.features.powerups.trails import trail

_SPATTER = Spray("droplet", speed=90, life=0.5, scale=(0.85, 0.3), fall=260)
_SPLASH = Spray("droplet", 22, speed=620, life=0.6, scale=(1.3, 0.4), fall=300)
_SPATTER_GAP = 16  # Pixels.
_SPLAT_RADIUS = 86  # Of its art.
_SPLAT_SECONDS, _COVERING_SECONDS = 1.1, 0.22
_DRIPS = (-15, 0.0), (3, 0.37), (17, 0.7)  # How far across the ball each hangs, and its phase.
_DRIP_SECONDS = 1.1


class PaintView(PowerUpView[Paint]):
    name = tr("Paint")
    help = tr("your next shot gives its color to the balls around it.")
    tint = 255, 176, 90
    icon, sound = "power-paint", "paint"
    art = ("paint-",)
    cues: ClassVar[CueTable] = {Painted: "paint-splat"}
    _splats: Sequence[tuple[float, Painted]] = ()
    _pose = FrogPose()

    @property
    def is_idle(self) -> bool:
        return super().is_idle and not (self._splats or self.feature.wet)

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, Painted):
            self._splats = [*self._splats, (self.time, event)]
            self.effects.emit(_SPLASH, event.x, event.y, bright(event.color))
            self.effects.jolt(3)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._splats and self.time - self._splats[0][0] > _SPLAT_SECONDS:
            self._splats = self._splats[1:]
        for shot in self.feature.wet:
            if shot in self.game.shots.flying:
                for _, place in trail(shot, seconds, _SPATTER_GAP):
                    self.effects.emit(_SPATTER, *place, bright(shot.color))

    def draw(self, canvas: Canvas, blend: float) -> None:
        for shot in self.feature.wet:
            if shot in self.game.shots.flying:
                at = shot.point(shot.flown_at(blend))
                self._draw_glob(canvas, at, bright(shot.color), self.game.level.ball_size / USUAL_BALL, 9)
        for born, painted in self._splats:
            self._draw_splat(canvas, painted, self.time - born)

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        self._pose = pose  # Others may change it yet, so it is read in draw_over.

    def draw_over(self, canvas: Canvas) -> None:
        if self._is_loaded() and self._pose.ball_size and not self._pose.height:
            frog, color = self.game.frog, bright(self.game.loaded)
            at = frog.mouth(frog.angle, beyond=5 + self._pose.lunge)
            self._draw_glob(canvas, at, color, self._pose.ball_size, 0.7)
            self._draw_drips(canvas, *at, color)

    def timers(self) -> Sequence[Timer]:
        return [Timer(self.icon, self.tint, 1, True, order=1)] if self.feature.charges else ()

    def _is_loaded(self) -> bool:
        """Whether the very next shot will carry it."""
        game = self.game
        if not self.feature.charges or game.outcome or game.loaded not in COLORS:
            return False
        return not (game.feature(Triple).volleys or game.feature(Laser).shots)

    def _draw_glob(self, canvas: Canvas, at: Point, color: Rgb, size: float, spin: float) -> None:
        wobble = 0.05 * canvas.flicker(self.time * 6)
        stretch = 1 + wobble, 1 - wobble
        for art, tint in (("paint-glob", color), ("paint-glob-gloss", WHITE)):
            canvas.sprite(Layer.BODIES, art, *at, size, angle=self.time * spin, stretch=stretch, color=tint)

    def _draw_drips(self, canvas: Canvas, x: float, y: float, color: Rgb) -> None:
        """Each swells under the ball, and then falls."""
        for across, phase in _DRIPS:
            t = (self.time / _DRIP_SECONDS + phase) % 1
            fallen = clamp(2 * t - 1) ** 2
            at = x + across, y + 24 - abs(across) / 3 + 8 * t + 38 * fallen
            size, stretch = ease_out(2 * t), (1, 1 + 0.3 * fallen)
            canvas.sprite(
                Layer.CREATURES, "paint-drip", *at, size, stretch=stretch, color=color, opacity=4 - 4 * fallen
            )

    def _draw_splat(self, canvas: Canvas, painted: Painted, age: float) -> None:
        """It covers the balls for a moment, and then lies under them until it has dried."""
        size = ease_out(age / 0.12) * PAINT_RADIUS * self.game.level.ball_size / _SPLAT_RADIUS
        opacities = {
            Layer.GROUND: min(0.9, 2 * (1 - age / _SPLAT_SECONDS)),
            Layer.CREATURES: 2 * (1 - age / _COVERING_SECONDS),
        }
        at, color = (painted.x, painted.y), bright(painted.color)
        for layer, opacity in opacities.items():
            if opacity > 0:
                canvas.sprite(layer, "paint-splat", *at, size, color=color, opacity=opacity)
                canvas.sprite(layer, "paint-splat-gloss", *at, size, opacity=opacity)


VIEW = PaintView
