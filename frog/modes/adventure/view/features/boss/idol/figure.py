"""The idol: smug behind its shield, dismayed without it, and hollow in the end."""

import math
from collections.abc import Mapping
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import Point, Rgb, clamp, direction
from frog.core.messages import tr
from frog.engine.effects.easing import approach, ease_out, hump, overshoot, smooth
from frog.engine.effects.effects import FLASH, RING, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.adventure.features.boss.boss import ENTRANCE_STEPS
from frog.modes.adventure.features.boss.events import BossHit, BossMoved
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.idol import Idol
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.idol.body import Pose, draw_fists, draw_head
from frog.modes.adventure.view.features.boss.idol.totems import SHIELD_RADIUS, Totems
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.signs import draw_countdown, draw_glints

_LIGHTS: tuple[Rgb, ...] = (90, 255, 240), (255, 130, 255), (255, 84, 70)  # By phase.
_STONE: Rgb = (160, 145, 200)
_DUST: Rgb = (235, 215, 180)
_DULL: Rgb = (190, 190, 200)
_LANDS, _WAKES, _SUMMONS = 0.25, 0.42, 0.7  # Of its entrance.
_SPLITS = 0.4  # Of its defeat.
_CHIPS = Spray("shard", 8, speed=400, life=0.7, scale=(1.5, 0.6), spin=9, fall=520)
_PUFFS = Spray("puff", 8, speed=300, life=0.7, scale=(0.9, 1.7), spin=1, opacity=0.7)
_COINS = Spray("coin", 14, speed=760, life=1.3, scale=(0.75, 0.5), spin=6, fall=480)


class IdolFigure(BossFigure[Idol]):
    name = tr("Stoneface")
    help = tr("Totems hold up the idol's shield. Break them all, then hit it before they rise again.")
    tint = 190, 170, 255
    move_sounds: ClassVar[Mapping[str, str]] = {
        "part_broken": "idol-totem",
        "shield_down": "idol-shield-down",
        "shield_flickers": "idol-shield-flickers",
        "shield_up": "idol-shield-up",
    }
    extent = SHIELD_RADIUS

    def __init__(self, boss: Idol, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects)
        self._totems = Totems(boss, wait=(_SUMMONS * ENTRANCE_STEPS - boss.age) * STEP)
        self._wheel = self._dismay = self._fists = 0.0

    @property
    def _light(self) -> Rgb:
        return _LIGHTS[self.boss.phase]

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case BossHit(x=x, y=y):
                self.emit(_CHIPS, color=_STONE, at=(x, y))
            case BossMoved(move="part_broken", x=x, y=y):
                self._crumble((x, y), self._light, 0.9)
            case BossMoved(move="shield_down", x=x, y=y):
                self.emit(RING, color=self._light, size=3, at=(x, y))
                for _ in range(3):
                    self.emit(_CHIPS, color=self._light, size=1.5, at=(x, y))
                self.effects.jolt(4)
            case BossMoved(move="shield_up"):
                self._totems.age = 0
                for part in self.boss.parts:
                    self.emit(_PUFFS, color=_DUST, size=0.6, at=(part.x, part.y + 20))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        boss = self.boss
        self._totems.update(seconds)
        self._dismay = approach(self._dismay, not boss.is_shielded, 7, seconds)
        self._wheel += seconds * ((0.25 + 0.3 * boss.phase) * (1 - self._dismay) + 5 * self.tell)
        summoning = hump((self._totems.age + 0.5) / 1.3)
        raised = max(ease_out(self.tell * 1.6), summoning, 0 < self.defeat < _SPLITS)
        self._fists = approach(self._fists, -1 if self.since_throw < 0.2 else raised, 22, seconds)
        if self.entrance_reaches(_LANDS):
            for side in (-1, 1):
                self.emit(_PUFFS, color=_DUST, at=(boss.x + 70 * side, boss.y + 65))
            self.effects.jolt(9)
        if self.defeat_reaches(_SPLITS):
            self._crumble((boss.x, boss.y), style.GOLD, 2)
            self.emit(_COINS, color=style.WHITE)
            self.effects.jolt(9)

    def draw(self, canvas: Canvas, blend: float) -> None:
        boss, at = self.boss, self.place(blend)
        self._totems.draw(canvas, at, self._light)
        shadow = 0.55 * clamp(self.entrance / _LANDS)
        canvas.sprite(Layer.GROUND, "shade", at[0] + 8, at[1] + 62, 1.6, color=(20, 10, 20), opacity=shadow)
        if self.defeat >= _SPLITS:
            self._draw_ruin(canvas, at)
            return
        pose = self._pose(canvas, at)
        if (wheel := overshoot((self.entrance - _WAKES) / 0.2) * (1 - 0.14 * self._dismay)) > 0.1:
            color = mixed(style.WHITE, _DULL, self._dismay)
            canvas.sprite(Layer.GROUND, "idol-halo", *at, wheel, angle=self._wheel, color=color)
        if self.entrance > 0.02:
            draw_head(canvas, pose)
            draw_fists(canvas, pose, 3 * math.sin(self.time * 2.1))
        self._totems.draw_shield(canvas, at, self._light, self.since_glance)
        if boss.is_ready and not boss.is_shielded:
            draw_countdown(canvas, at, SHIELD_RADIUS + 4, boss.open_for / boss.open_steps, style.GOLD)

    def _crumble(self, at: Point, light: Rgb, size: float) -> None:
        self.emit(_PUFFS, color=_DUST, size=size, at=at)
        self.emit(_CHIPS, color=_STONE, size=size, at=at)
        self.emit(_CHIPS, FLASH, TWINKLES, color=light, size=size, at=at)

    def _pose(self, canvas: Canvas, at: Point) -> Pose:
        boss, dismay = self.boss, self._dismay
        height = 1 - clamp(self.entrance / _LANDS) ** 2
        awake = smooth((self.entrance - _WAKES) / 0.08)
        blow = self.blow
        squash = (
            0.14 * hump((self.entrance - _LANDS) / 0.1)
            + 0.1 * hump(self.since_throw / 0.25)
            - 0.06 * self.tell
        )
        tremble = (5 * blow + 1.2 * dismay + 14 * self.defeat) * canvas.flicker(self.time * 55)
        bob = 3 * awake * math.sin(self.time * 1.7) * (1 - dismay) + 5 * dismay - 8 * self.tell
        daze = clamp(boss.recovering / 40) if boss.hits_left else 0
        reel = 0.14 * daze * math.sin(self.time * 11)
        size = 1 + 0.9 * height + 0.3 * self.defeat
        x, y = at[0] + tremble, at[1] + bob - 330 * height
        head = Joint(
            Layer.TOP if height else Layer.GROUND, x, y, reel, size * (1 + squash), size * (1 - squash)
        )
        toward = direction(at, boss.quarry)
        roar = hump((self.entrance - _WAKES) / 0.45)
        gloat = hump(self.since_glance / 0.8) * abs(math.sin(self.time * 13))
        return Pose(
            head,
            light=mixed(self._light, style.WHITE, max(self.tell, self.defeat / _SPLITS)),
            gaze=(math.sin(self.time * 5), 0) if dismay > 0.5 else (math.cos(toward), math.sin(toward)),
            awake=awake * (1 - 0.8 * blow),
            frown=1 - 2 * dismay * (1 - ease_out(self.tell * 3)),
            gape=clamp(max(roar * 1.5, self.tell * 1.4, blow, 0.6 * gloat, 0.4 * dismay, self.defeat * 9)),
            fists=self._fists,
            cracks=2 if self.defeat else boss.phase,
            flash=0 if canvas.settings.reduced_motion else max(0.8 * blow**2, 0.8 * self.defeat / _SPLITS),
            shade=mixed(_DULL, style.WHITE, awake * (1 - daze)),
        )

    def _draw_ruin(self, canvas: Canvas, at: Point) -> None:
        """Its halves fall open, and show what it was hiding."""
        part = (self.defeat - _SPLITS) / (1 - _SPLITS)
        apart, middle = ease_out(part * 2), Joint(Layer.GROUND, *at)
        for side, name in ((-1, "left"), (1, "right")):
            drop = 26 * apart - 34 * hump(part * 2.2) - 6 * hump(part * 5 - 2.3)
            half = middle.at(side * 72 * apart, drop, side * 0.75 * apart)
            half.draw(canvas, f"idol-half-{name}", color=mixed(style.WHITE, _DULL, part))
        size = overshoot(part * 2.2)
        middle.at(0, 0, 0, 3.4 * size, 3.4 * size).draw(canvas, "glow", color=style.GOLD, glow=True)
        middle.at(0, 0, self.time * 0.6, 0.8 * size, 0.8 * size).draw(canvas, "idol-halo")
        middle.at(0, 3 * math.sin(self.time * 3), 0, 1.15 * size, 1.15 * size).draw(canvas, "idol-prize")
        draw_glints(canvas, middle.at(0, 0, 0, size, size), ((-34, -22), (0, 22), (34, -22)), self.time)
