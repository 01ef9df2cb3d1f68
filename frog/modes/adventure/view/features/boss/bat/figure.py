"""The bat listens, wraps itself in armor, and shows its soft belly whenever it can be hit straight."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import WIDTH, Rgb, clamp, direction
from frog.core.messages import tr
from frog.engine.effects.easing import approach, ease_out, hump, overshoot, smooth
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.events import Fired
from frog.modes.adventure.features.boss.bat import STARTLE_STEPS, Bat
from frog.modes.adventure.features.boss.events import BossHit, BossMoved
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.view.features.boss.bat.body import BatPose, draw_bat, draw_pups
from frog.modes.adventure.view.features.boss.bat.echo import Echo, draw_waves
from frog.modes.adventure.view.features.boss.figure import DEFEAT_SECONDS, BossFigure
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.signs import draw_dizzy_stars

_LANDS, _FOLDS = 0.5, 0.9  # Of its entrance. Between the two it shrieks.
_BURSTS = 0.45  # Of its defeat.
_LISTEN_SECONDS = 0.55
_PERCH = 60  # Pixels below a roost.
_CRYSTALS: tuple[Rgb, ...] = (120, 235, 255), (240, 150, 250), (255, 140, 90)  # By phase.
_SORE, _DAZED = (255, 130, 130), (165, 170, 205)
_GEMS = Spray("bat-gem", 6, speed=520, life=0.9, scale=(1.1, 0.7), spin=9, fall=600)
_FUR = Spray("puff", 5, speed=240, life=0.5, scale=(1.2, 0.4), spin=3)


class BatFigure(BossFigure[Bat]):
    name = tr("Count Echo")
    help = tr("Its wings turn straight shots. Bank one off a wall, or strike while they are spread.")
    tint = 205, 160, 255
    move_sounds: ClassVar[Mapping[str, str]] = {
        "take_off": "bat-flaps",
        "fold": "bat-folds",
        "startle": "bat-startled",
    }
    stun_sprite = "bat-shriek"
    extent = 110

    def __init__(self, boss: Bat, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects)
        self.echo = Echo(boss)
        self.spread, self._flight, self._lean, self._beat = 1.0, 1.0, 0.0, 0.0
        self._heard = self._folded = -math.inf
        self._perches = list(dict.fromkeys(map(boss.patrol.point, boss.patrol.stops)))

    def handle(self, event: Event) -> None:
        super().handle(event)
        boss = self.boss
        match event:
            case Fired():
                self._heard = self.time
            case BossMoved(move="take_off"):
                self.emit(_FUR, color=_DAZED, at=(boss.x, boss.y + _PERCH))
            case BossHit(x, y, lost_a_heart):
                self.emit(_FUR, color=self.tint, at=(x, y))
                if lost_a_heart:
                    self.emit(_GEMS, color=_CRYSTALS[boss.phase])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        boss = self.boss
        self.echo.update()
        if boss.is_folded and self.entrance >= _FOLDS and boss.hits_left:
            if 0 < self.spread <= seconds * 7:
                self._folded = self.time
            self.spread = max(0, self.spread - seconds * 7)
        else:
            self.spread = min(1, self.spread + seconds * 7)
        in_the_air = boss.is_flying or self.entrance < _LANDS or not boss.hits_left
        self._flight = approach(self._flight, in_the_air, 10, seconds)
        self._lean = approach(self._lean, 0.3 * math.tanh(boss.velocity[0] / 250), 8, seconds)
        self._beat += seconds * (26 if boss.startled or boss.recovering or self.defeat else 16)
        if self.defeat_reaches(_BURSTS):
            self._burst()

    def draw(self, canvas: Canvas, blend: float) -> None:
        for x, y in self._perches:
            canvas.sprite(Layer.BODIES, "bat-perch", x, y + _PERCH, overshoot(self.entrance * 5))
        if self.defeat >= _BURSTS:
            draw_pups(canvas, self.place(1), self.since_heart - _BURSTS * DEFEAT_SECONDS, self._beat)
            return
        pose = self._pose(canvas)
        root = self._root(canvas, blend)
        shadow = root.x + 6 + 14 * self._flight, root.y + 22 + 34 * self._flight
        wide = root.wide * (1 + 0.8 * self.spread), root.tall * 0.9
        canvas.sprite(Layer.BODIES, "glow", *shadow, 2.3, stretch=wide, color=(0, 0, 0), opacity=0.6)
        draw_bat(canvas, root, pose)
        if self.boss.is_ready:
            self.echo.draw(canvas, self.time, 1 - self.spread, self.since_glance)
        self._draw_signs(canvas, root)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return self.echo.keep_clear()

    @property
    def _listening(self) -> float:
        """From 0 to 1, over the moment after a shot is fired."""
        return clamp((self.time - self._heard) / _LISTEN_SECONDS) if not self.spread else 1

    @property
    def _shriek(self) -> float:
        entering = (self.entrance - _LANDS) / (_FOLDS - _LANDS)
        return clamp(2 * max(hump(entering), hump(self.since_throw / 0.35)))

    def _root(self, canvas: Canvas, blend: float) -> Joint:
        boss, (x, y) = self.boss, self.place(blend)
        y += self._flight * (-8 - 7 * math.sin(self._beat - 0.6)) - 14 * hump(self._startle * 4)
        angle = self._lean + 0.22 * math.exp(-6 * self.since_hit) * math.sin(min(self.since_hit, 2) * 30)
        squash = 0.015 * math.sin(self.time * 2.6) + 0.16 * hump(self.since_hit / 0.18)
        squash += 0.08 * (hump((self.time - self._folded) / 0.2) + hump(self.since_glance / 0.16))
        squash += 0.1 * hump(self.since_throw / 0.25) - 0.08 * smooth(self.tell)
        if len(self._perches) > 1 and boss.is_folded:
            squash += 0.12 * smooth(1 - boss.hangs_for * STEP / 0.5)  # It crouches before it takes off.
        size = 1 + 0.06 * self._flight
        if boss.recovering and boss.hits_left:
            angle += math.tau * ease_out(self.since_heart / 0.7) + 0.2 * math.sin(self.time * 9)
        if (far := 1 - ease_out(self.entrance / _LANDS) ** 0.8) > 0:
            side = math.copysign(1, WIDTH / 2 - x)  # It swoops in across the board.
            x, y = x + side * 1400 * far, y + 260 * math.sin(far * 4.4) * math.copysign(1, 360 - y)
            angle, size = -side * 0.6 * hump(far**0.5), size + 1.2 * far
        if swollen := self.defeat / _BURSTS:
            angle += 2 * math.tau * swollen**2
            size *= 1 + 0.35 * smooth(swollen * 1.3) - 0.9 * smooth(swollen * 6 - 5)
            squash += 0.06 * canvas.flicker(self.time * 34)
        return Joint(Layer.CREATURES, x, y, angle, size * (1 + squash), size * (1 - squash))

    @property
    def _startle(self) -> float:
        """From 0 to 1 while it is startled, and otherwise 0."""
        return 1 - self.boss.startled / STARTLE_STEPS if self.boss.startled else 0

    def _pose(self, canvas: Canvas) -> BatPose:
        boss, time, tell = self.boss, self.time, smooth(self.tell * 1.4)
        to_frog = direction((boss.x, boss.y), boss.quarry)
        heard, sweep = hump(ease_out(self._listening)), 0.14 * math.sin(time * 1.3)
        twitch = 0.3 * hump(time % 3.7 / 0.2), 0.3 * hump((time + 2) % 4.9 / 0.2)
        back = 0.55 * tell - 0.22 * heard + 0.12 * self._flight * math.cos(self._beat)
        pose = BatPose(
            self.spread,
            self._beat,
            flap=max(self._flight, 0.08),
            lift=0.6 * tell - 0.7 * hump(self.since_throw / 0.3) + 0.35 * self._shriek,
            duck=9 * hump(self.since_glance / 0.4) + 4 * heard - 6 * tell + 1.2 * math.sin(time * 2.6 - 1),
            tilt=0.4 * sweep + 0.04 * tell * canvas.flicker(time * 45),
            swell=0.1 * tell + 0.12 * self._shriek,
            ears=(back - sweep + twitch[0], back + sweep + twitch[1]),
            perk=0.26 * heard,
            gaze=(math.cos(to_frog), math.sin(to_frog)),
            eyes="bat-eyes-hot" if boss.phase == 2 or tell else "bat-eyes",
            gape=max(0.7 * tell, self._shriek),
            gleam=0 if canvas.settings.reduced_motion else 0.7 * clamp(1 - self.since_glance / 0.3),
            damage=boss.phase,
            color=mixed(style.WHITE, _SORE, clamp(1.4 - self.since_hit / 0.2)),
        )
        if boss.recovering or not boss.hits_left:
            pose.eyes, pose.gape, pose.flap, pose.ears = "bat-eyes-dizzy", 0.6, 0.8, (0.9, 0.5 + sweep)
            if boss.hits_left and self.since_hit > 0.25:
                pose.color = _DAZED
        elif boss.startled or self.since_hit < 0.4:
            pose.eyes, pose.gape, pose.flap, pose.lift = "bat-eyes-wide", 0.9, 0.45, 0.35
            pose.ears, pose.perk = (-0.2, -0.2), 0.2
        elif self.since_glance < 0.6 or self.is_blinking:
            pose.eyes = "bat-eyes-shut"
        return pose

    def _draw_signs(self, canvas: Canvas, root: Joint) -> None:
        """Sound runs into its ears and out of its mouth."""
        boss = self.boss
        if self._listening < 1:
            for side in (-1, 1):
                angle = math.pi / 2 - side * 1.25
                draw_waves(canvas, root.point(40 * side, -70), angle, 1 - self._listening, 52)
        if self._shriek and self.entrance < 1:
            for index in range(6):
                angle = (index + 0.5) * math.tau / 6
                draw_waves(canvas, (root.x, root.y), angle, self.time * 2.5 % 1, 190)
        if boss.recovering or not boss.hits_left:
            draw_dizzy_stars(canvas, Joint(root.layer, root.x, root.y - 56), (54, 16), self.time)
        elif boss.startled:
            size = overshoot(self._startle * 8) * clamp(8 - 8 * self._startle)
            for side in (-1, 1):
                at = root.point(84 * side, -66)
                canvas.sprite(Layer.CREATURES, "bat-alarm", *at, size, angle=0.45 * side)

    def _burst(self) -> None:
        for color in (*_CRYSTALS, style.GOLD):
            self.emit(_GEMS, color=color, size=1.5)
        self.emit(FLASH, RING, _FUR, _FUR, TWINKLES, color=self.tint, size=2.6)
        self.emit(STARS, color=style.GOLD, size=1.8)
        self.effects.jolt(7)
