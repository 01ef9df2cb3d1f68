"""The pike: a shadow with burning eyes under the ice, until it bursts up through a hole."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import Point, Rgb, ahead, between, clamp
from frog.core.messages import tr
from frog.engine.effects.easing import approach, ease_out, hump, overshoot, smooth
from frog.engine.effects.effects import TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.events import BossHit, BossMoved
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.pike import Pike
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.pike.body import (
    LENGTHS,
    Look,
    draw_risen,
    draw_shadow,
    draw_whole,
)
from frog.modes.adventure.view.features.boss.pike.floes import ICE, SHARDS, Floes
from frog.modes.adventure.view.features.boss.signs import draw_glints
from frog.modes.adventure.view.features.boss.swimmer import RIPPLE, SwimmerFigure, resting_place

_SUNK: Rgb = (50, 80, 150)
_DEEP: Rgb = (6, 16, 50)  # Around its head, to set it off from the white ice.
_SKINS: tuple[Rgb, ...] = style.WHITE, (255, 236, 200), (255, 205, 170)  # It flushes as it weakens.
_GLARES: tuple[Rgb, ...] = (255, 230, 80), (255, 160, 40), (255, 60, 50)
_LEAPS, _PLUNGES, _FROZEN = 0.1, 0.58, 0.95  # Of its entrance.
_LEAP = 260  # Pixels.
_LANDS = 0.55  # Of its defeat.
_SCALES = Spray("droplet", 6, speed=340, life=0.6, scale=(0.9, 0.5), fall=300)


class PikeFigure(SwimmerFigure[Pike]):
    name = tr("Frostfang")
    help = tr("The pike comes up at every hole. Break the ice ahead of its shadow, and hit it as it gulps.")
    tint = 170, 235, 255
    move_sounds: ClassVar[Mapping[str, str]] = {
        "part_cracked": "pike-crack",
        "part_broken": "pike-shatter",
        "breach": "pike-breach",
        "surface": "pike-gulps",
        "dive": "pike-dives",
        "freeze": "pike-freeze",
    }
    extent = 90
    lengths = LENGTHS

    def __init__(self, boss: Pike, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects, foam=ICE)
        self._floes = Floes(self)
        self._up = 0.0

    @property
    def _leap(self) -> float:
        return clamp((self.entrance - _LEAPS) / (_PLUNGES - _LEAPS))

    @property
    def _is_leaping(self) -> bool:
        return 0 < self._leap < 1

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case BossHit(x=x, y=y):
                self.emit(_SCALES, color=style.LEAF, at=(x, y))
            case BossMoved(move=move, x=x, y=y):
                self._floes.show(move, x, y)
                if move == "breach":
                    self.effects.jolt(5)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        boss = self.boss
        self._up = approach(self._up, boss.up_for > 0, 16, seconds)
        is_frantic = boss.recovering or self._is_leaping or self.defeat
        self.spine.update(seconds, 0, 1 if is_frantic else 0.15 if boss.up_for else 0.4 + 0.15 * boss.phase)
        if self.entrance_reaches(_LEAPS) or self.entrance_reaches(_PLUNGES):
            self.splash(1.4, self._where(1))
        if self.defeat:
            self._floes.shatter(self.since_heart * 700)
        if self.defeat_reaches(_LANDS):
            self.emit(SHARDS, TWINKLES, RIPPLE, color=ICE, size=1.8, at=resting_place(self.boss))
            self.effects.jolt(8)

    def draw(self, canvas: Canvas, blend: float) -> None:
        at, look = self._where(blend), self._look()
        formed = clamp((self.entrance - _PLUNGES) / (_FROZEN - _PLUNGES))
        self._floes.draw(canvas, formed)
        joints = self.spine.joints(Joint(Layer.GROUND, *at, 0, 0.9, 0.9))
        if not self.defeat and self._up < 0.95:
            draw_shadow(canvas, joints, 0.8 * (1 - self._up) * (1 - 0.6 * hump(self._leap)))
        if self.defeat:
            self._draw_defeat(canvas, at)
        elif self._is_leaping:
            height = hump(self._leap)
            size = 0.9 + 0.5 * height
            joints = self.spine.joints(
                Joint(Layer.TOP, at[0] - 20 * height, at[1] - 30 * height, 0, size, size)
            )
            draw_whole(canvas, joints, look, mixed(_SUNK, style.WHITE, clamp(height * 4)))
        elif self._up > 0.1:
            self._draw_risen(canvas, at, look)
            self.draw_breath(canvas, at)
        elif not self.boss.recovering:
            joints[0].draw(canvas, "pike-glare", color=_GLARES[self.boss.phase])

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return [Box(hole.x, hole.y, 110, 110) for hole in self.boss.holes]

    def _where(self, blend: float) -> Point:
        return ahead(self.place(blend), self.spine.heading, -_LEAP * (1 - self._leap))

    def _look(self) -> Look:
        blow = self.blow
        gulp = 0.3 + 0.28 * math.sin(self.time * 8)
        gape = max(gulp, ease_out(self.tell), clamp(1 - self.since_throw / 0.2), blow, hump(self._leap))
        fins = (
            0.15 * math.sin(self.time * 9) + (0.3 + 0.25 * math.sin(self.time * 30)) * self.tell - 0.6 * blow
        )
        return Look(gape, "eyes-shut" if blow or self.boss.recovering else "eyes", fins, self.boss.phase)

    def _draw_risen(self, canvas: Canvas, at: Point, look: Look) -> None:
        up, blow = self._up, self.blow
        size = (0.5 + 0.66 * up) * (1 + 0.14 * hump(self.since_rise / 0.35) + 0.14 * self.tell - 0.08 * blow)
        turn = 0.08 * math.sin(self.time * 3) + 0.14 * max(blow, self.tell / 2) * canvas.flicker(
            self.time * 40
        )
        hole = Joint(Layer.GROUND, *at, self.spine.facing - math.pi / 2, size, size)
        head = hole.at(0, 8 + 12 * hump(self.since_throw / 0.3) - 8 * self.tell - 8 * blow, turn)
        skin = mixed(_SKINS[self.boss.phase], style.ROSE, blow)
        hole.at(0, 0, 0, 3.2, 3.2).draw(canvas, "glow", color=_DEEP, opacity=0.8 * up)
        draw_risen(canvas, head, look, mixed(_SUNK, skin, up))

    def _draw_defeat(self, canvas: Canvas, at: Point) -> None:
        """It leaps, freezes in the air, and comes down in a block."""
        flown = clamp(self.defeat / _LANDS)
        x, y = between(at, resting_place(self.boss), flown)
        size = 0.85 + 0.6 * hump(flown) + 0.12 * hump((self.defeat - _LANDS) / 0.12)
        turn = 1.3 + 0.04 * math.sin(self.time * 2) - 1.5 * math.tau * (1 - ease_out(flown))
        block = Joint(Layer.TOP if flown < 1 else Layer.GROUND, x, y, turn, size, size)
        frozen = smooth((flown - 0.6) / 0.3)
        flap = 0.45 * (1 - frozen) * math.sin(self.time * 22) + 0.14 * frozen
        joints = [block.at(0, 62, 0, 0.95, 0.85)]
        for length in LENGTHS:
            joints.append(joints[-1].at(0, -length / 2, flap).at(0, -length / 2))
        look = Look(0.9, "eyes-out" if frozen else "eyes-shut", flap, scars=2)
        draw_whole(canvas, joints, look, mixed(style.WHITE, ICE, frozen))
        if frozen:
            grown = overshoot(frozen)
            block.at(10, 0, 0, 1.3 * grown, 1.5 * grown).draw(canvas, "pike-block")
        if flown == 1:
            draw_glints(canvas, block, ((-60, -90), (60, 0), (-60, 90)), self.time)
