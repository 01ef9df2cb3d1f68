"""The heron: a haughty wader that stalks sideways with its eyes on the frog, and loses its feathers."""

import cmath
import math
from collections.abc import Mapping
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import clamp, direction
from frog.core.messages import tr
from frog.engine.effects.easing import approach, ease_out, hump, smooth
from frog.engine.effects.effects import SPLASH, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.boss import ENTRANCE_STEPS, RECOVERY_STEPS
from frog.modes.adventure.features.boss.events import BossHit
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.heron import Heron
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.heron.body import HEAD, Pose, draw_heron, xy
from frog.modes.adventure.view.features.boss.heron.wading import Wading
from frog.modes.adventure.view.features.boss.joint import Joint
from frog.modes.adventure.view.features.boss.signs import draw_dizzy_stars

_TOUCHDOWN = 0.72  # Of its entrance.
_PLUCKED, _SPLASHDOWN = 0.17, 0.42  # Of its defeat.
_FEATHERS = Spray("heron-feather", 4, speed=330, life=1.1, scale=(0.9, 0.6), spin=5, fall=110)
_FLASH_SECONDS = 0.16


class HeronFigure(BossFigure[Heron]):
    name = tr("Old Stilts")
    help = tr("Open a gap where it is going, or catch it when it stops to stare. It shies from every hit.")
    tint = 170, 200, 255
    stun_sprite = "heron-quill"
    move_sounds: ClassVar[Mapping[str, str]] = {"take_off": "heron-flaps"}
    extent = 78

    def __init__(self, boss: Heron, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects)
        self._facing = cmath.rect(1, direction(self.place(1), boss.quarry))
        self._legs = Wading()
        self._lean = self._peer = 0.0
        self._in_the_air = boss.age < ENTRANCE_STEPS

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, BossHit):
            for _ in range(3 if event.lost_a_heart else 1):
                self.emit(_FEATHERS, color=style.WHITE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        wanted = cmath.rect(1, direction(self.place(1), self.boss.quarry))
        self._facing += (wanted - self._facing) * approach(0, 1, 7, seconds)
        pose = self._pose(1)
        sideways = (complex(*self.boss.velocity) * cmath.rect(1, -pose.turn)).real
        self._lean = approach(self._lean, max(-1, min(1, sideways / 90)), 6, seconds)
        self._peer = approach(self._peer, bool(self.boss.peering) and not self.tell, 8, seconds)
        self._legs.update(pose, math.copysign(math.hypot(*self.boss.velocity), sideways), seconds)
        if self._in_the_air and not pose.height:
            self._legs.splash_down(pose)
            self.emit(SPLASH, color=style.FOAM, size=2, at=xy(pose.at))
        self._in_the_air = pose.height > 0
        if self.defeat_reaches(_PLUCKED):
            for size in (0.8, 1, 1.1, 1.2, 1.3, 1.4, 1.6):
                self.emit(_FEATHERS, color=style.WHITE, size=size)

    def keep_clear(self, seconds: float) -> list[Box]:
        head = complex(self.boss.x, self.boss.y) + 105 * self._facing
        return [Box(head.real, head.imag, 100, 100)]

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._legs.draw_ripples(canvas)
        pose = self._pose(blend)
        shadow = pose.at + 6 + 9j + (22 + 34j) * pose.height
        stretch = 1.35 + 1.5 * pose.spread, 2.4 - 0.6 * pose.spread
        canvas.sprite(
            Layer.GROUND,
            "shade",
            *xy(shadow),
            angle=pose.turn,
            stretch=stretch,
            color=(0, 10, 20),
            opacity=0.7,
        )
        pose.feet = self._legs.foot(pose, -1), self._legs.foot(pose, 1)
        pose.flash = 0 if canvas.settings.reduced_motion else 1 - clamp(self.since_hit / _FLASH_SECONDS)
        draw_heron(canvas, pose, self.time)
        if self.defeat > _SPLASHDOWN:
            draw_dizzy_stars(
                canvas, Joint(Layer.CREATURES, *xy(pose.on_board(pose.head))), (44, 44), self.time
            )

    def _pose(self, blend: float) -> Pose:
        boss, time = self.boss, self.time
        pose = Pose(complex(*self.place(blend)), cmath.phase(self._facing) - math.pi / 2)
        pose.phase, pose.is_plucked, pose.lean = boss.phase, self.defeat >= _PLUCKED, self._lean
        gait = math.tau * self._legs.walked
        pose.turn += 0.05 * math.sin(gait) - 0.12 * self._lean
        # A wader's head holds still, and then darts on.
        pose.head += self._lean * 13 + 7 * math.sin(2 * gait) * abs(self._lean) + 2.5j * math.sin(time * 2.1)
        pose.tilt = 0.2 * self._lean + 0.07 * math.sin(time * 1.3)
        pose.head += self._peer * (8j + 9 * math.sin(time * 4))
        pose.tilt += self._peer * 0.3 * math.tanh(3 * math.sin(time * 4))
        pose.squash = 0.018 * math.sin(time * (2.2 + 2 * boss.phase))
        pose.eyes = "shut" if self.is_blinking else str(boss.phase)
        self._attack(pose)
        if (wince := hump(ease_out(self.since_hit / 0.55))) > 0:
            pose.at -= 12 * wince * self._facing
            pose.head += wince * (14 * math.sin(self.since_hit * 30) - 12j)
            pose.gape, pose.squash, pose.spread = wince, 0.14 * wince, max(pose.spread, 0.55 * wince)
            pose.eyes = "shut" if wince > 0.1 else pose.eyes
        if self.defeat:
            self._tumble(pose)
        elif self.entrance < 1:
            self._arrive(pose)
        elif boss.recovering:
            self._fly(pose, min(1, 1.6 * hump(1 - boss.recovering / RECOVERY_STEPS)))
        return pose

    def _attack(self, pose: Pose) -> None:
        """It coils its neck and raises its wings, and then stabs."""
        coil = smooth(self.tell * 1.6) if self.tell else 1 - clamp(self.since_throw / 0.07)
        stab = hump(ease_out(self.since_throw / 0.6))
        pose.head += 24j * stab - 30j * coil + 2 * coil * math.sin(self.time * 45)
        pose.at += (8 * stab - 7 * coil) * self._facing
        pose.spread = max(0.8 * smooth(self.tell * 2), 0.8 * (1 - smooth(self.since_throw / 0.45)))
        pose.beat, pose.gape = 0.9 * stab - 0.7 * coil, max(0.35 * coil, stab)
        pose.tilt *= 1 - coil

    def _fly(self, pose: Pose, height: float) -> None:
        pose.height, pose.spread = height, max(pose.spread, clamp(height * 3))
        pose.beat = math.sin(self.time * 20) * clamp(height * 3)
        pose.turn -= 0.7 * self._lean * min(1, height)
        pose.head -= 12j * height

    def _arrive(self, pose: Pose) -> None:
        """It swoops in from behind its place, and screams once it is down."""
        left = 1 - clamp(self.entrance / _TOUCHDOWN)
        self._fly(pose, 2.4 * left)
        pose.at += self._facing * (-120 * left**3 + 860j * left**1.8)
        pose.turn -= 1.4 * left**0.6
        scream = hump((self.entrance - _TOUCHDOWN + 0.06) / (1.06 - _TOUCHDOWN))
        pose.spread, pose.gape = max(pose.spread, scream), scream
        pose.head += 8j * scream

    def _tumble(self, pose: Pose) -> None:
        """It spins up, bursts out of its feathers, and drops with its legs in the air."""
        flown = self.defeat / _SPLASHDOWN
        pose.height = 2 * hump(flown)
        pose.turn += 2 * math.tau * smooth(flown) + 0.1 * math.sin(self.time * 2.5)
        pose.spread, pose.beat = (0, 0) if pose.is_plucked else (1, math.sin(self.time * 34))
        pose.squash = 0.25 * hump((flown - 1) * 3)
        loll = smooth((flown - 1) * 2)
        pose.head = HEAD + 14j * (1 - loll) + loll * (24 - 8j + cmath.rect(6, self.time * 4))
        pose.tilt, pose.gape, pose.eyes = -0.6 * loll, 0.8, "dizzy"
