"""The salamander takes the color of the fire on its back, where that color's ball shows its symbol."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Doomed, Event
from frog.core.game import STEP
from frog.core.geometry import Point, clamp
from frog.core.messages import tr
from frog.engine.effects.easing import ease_out, hump, overshoot, smooth
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import COLORS, RGB, Color
from frog.marbles.view.colors import bright
from frog.modes.adventure.features.boss.events import BossHit, BossMoved, Glanced
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.salamander import GUTTER_STEPS, Salamander
from frog.modes.adventure.view.features.boss.figure import DEFEAT_SECONDS, BossFigure
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.salamander.body import SalamanderPose, draw_salamander
from frog.modes.adventure.view.features.boss.salamander.gait import Gait
from frog.modes.adventure.view.features.boss.signs import draw_dizzy_stars

_ERUPTS, _IGNITES = 0.25, 0.55  # Of its entrance.
_BURSTS = 0.55  # Of its defeat. Until then it burns through every color.
_SIZE, _ORB = 1.08, 66
_NEWT_SIZE, _NEWT_WAITS = 0.5, 0.8
_ASH, _SMOKE, _LAVA, _NEWT = (150, 142, 150), (96, 88, 98), (255, 140, 40), (255, 176, 170)
_EMBER = Spray("sparkle", 1, speed=150, life=0.8, scale=(0.6, 0.15), spin=4, fall=-260)
_FUMES = Spray("puff", 1, speed=150, life=0.8, scale=(0.7, 1.4), spin=2, fall=-300, opacity=0.6)
_FLAMES = Spray("salamander-flame", 10, speed=760, life=0.4, scale=(0.7, 0.2))
_RUBBLE = Spray("shard", 9, speed=520, life=0.8, scale=(1.5, 0.7), spin=10, fall=600)


class SalamanderFigure(BossFigure[Salamander]):
    name = tr("Queen Cinder")
    help = tr("Only a ball that matches the fire on its back hurts it, or a wild one.")
    tint = 255, 160, 70
    move_sounds: ClassVar[Mapping[str, str]] = {
        "gutter": "salamander-gutters",
        "flare": "salamander-flares",
        "dash": "salamander-dashes",
    }
    stun_sprite = "salamander-fireball"
    extent = 110

    def __init__(self, boss: Salamander, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects)
        self._gait = Gait(self)
        self._next_ember = 0.0
        self._flared = -math.inf
        self._vent: Point = boss.x, boss.y

    @property
    def orb(self) -> Color:
        """The ball on its back, which is cold stone while nothing can hurt it."""
        if self.defeat:
            return COLORS[int(len(COLORS) * (self.defeat / _BURSTS) ** 1.4) % len(COLORS)]
        return Color.STONE if self.boss.recovering or self.entrance < _IGNITES else self.boss.color

    @property
    def gutter(self) -> float:
        """From 0 to 1 as its color is about to change."""
        return clamp(1 - self.boss.flame_left / GUTTER_STEPS) if self.boss.is_ready else 0

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case BossMoved(move="flare"):
                self._flare(self.boss.color)
            case Doomed():
                self._gait.is_halted = True
            case Glanced(x, y):
                for _ in range(4):
                    self.emit(_FUMES, color=_SMOKE, size=1.2, at=(x, y))
            case BossHit(lost_a_heart=True):
                self.emit(_RUBBLE, color=_SMOKE)

    def update(self, seconds: float) -> None:
        last_orb = self.orb
        super().update(seconds)
        self._gait.update(seconds)
        if self.entrance_reaches(_ERUPTS):
            self.emit(_RUBBLE, color=_SMOKE, size=1.3)
            self.emit(_FLAMES, color=_LAVA, size=1.3)
            self.effects.jolt(6)
        if self.entrance_reaches(_IGNITES):
            self._flare(self.boss.color)
        if self.defeat_reaches(_BURSTS):
            self._burst()
        elif 0 < self.defeat < _BURSTS and self.orb != last_orb:
            self.emit(_FLAMES, color=bright(self.orb), size=1.2)
        if self.defeat < _BURSTS and not self._is_underground and self.time >= self._next_ember:
            self._smolder()

    def draw(self, canvas: Canvas, blend: float) -> None:
        x, y = self.place(blend)
        if self.entrance < 1:
            size = 1.3 * ease_out(self.entrance / _ERUPTS) + 0.03 * canvas.flicker(self.time * 40)
            canvas.sprite(Layer.GROUND, "salamander-vent", *self._vent, size, opacity=4 - 4 * self.entrance)
        if self._is_underground:
            return
        if self.defeat >= _BURSTS:
            self._draw_newt(canvas)
            return
        orb = self.boss.color if self.defeat and canvas.settings.reduced_motion else self.orb
        pose, root = self._pose(canvas, orb), self._root(canvas, x, y)
        shadow = root._replace(x=root.x + 6, y=root.y + 9).at(0, 0, 0, 3.2, 2.2)
        shadow.draw(canvas, "glow", color=(0, 0, 0), opacity=0.6)
        if pose.blaze:
            canvas.sprite(
                Layer.GROUND, "glow", x, y - 10, 3.4, color=pose.fire, opacity=0.6 * pose.blaze, glow=True
            )
        draw_salamander(canvas, root, self._gait.spine, pose)
        flash = 0 if canvas.settings.reduced_motion else 1 - min(self.since_hit, self._since_flare) / 0.2
        canvas.ball(orb, root.x, root.y, _ORB * math.sqrt(root.wide * root.tall), flash=clamp(flash))
        if self.boss.recovering and self.boss.hits_left:
            head = Joint(Layer.CREATURES, *root.at(46, 0, 0.6 * pose.look).point(30, 0))
            draw_dizzy_stars(canvas, head, (42, 30), self.time)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        tail = Joint(Layer.GROUND, self.boss.x, self.boss.y, self._gait.spine.heading).point(-110, 0)
        return [Box(*tail, 110, 110)] if self.boss.hits_left else []

    @property
    def _is_underground(self) -> bool:
        return self.entrance < _ERUPTS

    @property
    def _since_flare(self) -> float:
        return self.time - self._flared

    def _root(self, canvas: Canvas, x: float, y: float) -> Joint:
        risen = (self.entrance - _ERUPTS) / (_IGNITES - _ERUPTS)
        size = _SIZE * (0.3 + 0.7 * ease_out(risen * 2)) * (1 + 0.35 * hump(risen))
        size += 0.1 * hump(self._since_flare / 0.3)
        angle = self._gait.spine.heading - math.tau * (1 - ease_out(risen))
        angle += 0.25 * math.exp(-7 * self.since_hit) * math.sin(min(self.since_hit, 2) * 32)
        squash = 0.015 * math.sin(self.time * 3) + 0.12 * hump(self.since_hit / 0.18) + 0.07 * self.tell
        if self.boss.patrol.length and self.boss.place == self.boss.bound_for:
            squash += 0.08 * smooth(1 - self.boss.pause_left * STEP / 0.4)  # It gathers itself to dash.
        if swollen := self.defeat / _BURSTS:
            angle += 1.5 * math.tau * swollen**2
            size *= 1 + 0.3 * swollen - 0.7 * smooth(swollen * 8 - 7)
            squash += 0.05 * canvas.flicker(self.time * 36)
        return Joint(Layer.GROUND, x, y, angle, size * (1 - squash), size * (1 + squash))

    def _pose(self, canvas: Canvas, orb: Color) -> SalamanderPose:
        boss, tell, gutter = self.boss, smooth(self.tell * 1.3), self.gutter
        fire = _LAVA if orb is Color.STONE else bright(orb)
        skin = mixed(fire, RGB.get(orb, fire), 0.25)
        spit = hump(ease_out(self.since_throw / 0.45))
        roar = clamp(2 * hump((self.entrance - _IGNITES) / (1 - _IGNITES)))
        pose = SalamanderPose(
            mixed(skin, _ASH, gutter * (0.7 + 0.2 * canvas.flicker(self.time * 15))),
            mixed(fire, style.WHITE, 0.1),
            self.time,
            self._gait.stride,
            self._gait.run,
            lash=max(tell, roar, clamp(1 - self.since_hit / 0.6)),
            look=self._gait.look + 0.2 * roar * canvas.flicker(self.time * 20),
            reach=14 * spit - 7 * tell,
            cheeks=0.22 * tell + 0.015 * math.sin(self.time * 6),
            gape=max(0.75 * tell, spit, roar, 0.2 * boss.phase),
            eyes="salamander-eyes-hot" if boss.phase == 2 or tell else "salamander-eyes",
            blaze=1 - 0.45 * gutter + 0.3 * tell + 0.5 * hump(self._since_flare / 0.5),
            sputter=clamp(3 * gutter),
            stage=boss.phase,
        )
        pose.blaze += 0.4 * hump(self.since_glance / 0.35)
        if self.defeat:
            pose.eyes, pose.gape, pose.lash, pose.blaze = "salamander-eyes-dizzy", 1, 1, 1 + self.defeat
            pose.stride, pose.run = self.time * 26, 1
        elif orb is Color.STONE:
            pose.skin, pose.blaze = _ASH, 0
            pose.eyes = "salamander-eyes-dizzy" if boss.recovering else "salamander-eyes-shut"
        elif self.since_hit < 0.4:
            pose.eyes, pose.gape = "salamander-eyes-shut", 0.8
        elif self.is_blinking:
            pose.eyes = "salamander-eyes-shut"
        return pose

    def _smolder(self) -> None:
        boss = self.boss
        is_smoking = self.gutter > 0 or self.orb is Color.STONE
        self._next_ember = self.time + (0.07 if is_smoking else 0.2 - 0.06 * boss.phase)
        x, y = boss.x + 48 * math.cos(self.time * 37), boss.y + 48 * math.sin(self.time * 37)
        self.emit(
            _FUMES if is_smoking else _EMBER, color=_SMOKE if is_smoking else bright(self.orb), at=(x, y)
        )

    def _flare(self, color: Color) -> None:
        self._flared = self.time
        self.emit(_FLAMES, color=bright(color), size=1.2)
        self.emit(RING, color=bright(color), size=2.8)

    def _burst(self) -> None:
        for color in COLORS:
            self.emit(STARS, color=bright(color), size=2.2)
        self.emit(FLASH, RING, TWINKLES, color=style.GOLD, size=3)
        self.emit(_RUBBLE, color=_SMOKE, size=1.6)
        self.effects.jolt(9)

    def _draw_newt(self, canvas: Canvas) -> None:
        """All that is left of it looks about, and bolts."""
        age = self.since_heart - _BURSTS * DEFEAT_SECONDS
        if (running := max(0, age - _NEWT_WAITS)) > 2:
            return
        pose = SalamanderPose(_NEWT, _LAVA, self.time, running * 34, clamp(running * 6), blaze=0)
        pose.eyes, pose.is_armored, pose.cheeks = "salamander-eyes-meek", False, 0.2
        pose.look = 0 if running else math.sin(age / _NEWT_WAITS * math.tau)
        size = _NEWT_SIZE * overshoot(age * 5)
        start = Joint(Layer.CREATURES, self.boss.x, self.boss.y, self._gait.spine.heading)
        draw_salamander(canvas, start.at(380 * running**2, 0, 0, size, size), self._gait.spine, pose)
