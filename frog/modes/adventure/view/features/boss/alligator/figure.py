"""The alligator: an old white king of the swamp, a ghost under the water and all teeth above it."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.content.themes import load_theme
from frog.core.events import Event
from frog.core.geometry import Point, Rgb, ahead, between, clamp
from frog.core.messages import tr
from frog.engine.effects.easing import approach, ease_out, hump, smooth
from frog.engine.effects.effects import Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.alligator import Alligator, Stage
from frog.modes.adventure.features.boss.events import BossHit
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.view.features.boss.alligator.body import (
    LENGTHS,
    Face,
    draw_body,
    draw_ghost,
    draw_head,
)
from frog.modes.adventure.view.features.boss.alligator.water import draw_bubbles, draw_murk, draw_ripples
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.signs import draw_dizzy_stars
from frog.modes.adventure.view.features.boss.swimmer import WAKE, SwimmerFigure, resting_place

_SIZE = 1.08
_HIDES: tuple[Rgb, ...] = style.WHITE, (255, 232, 220), (255, 200, 188)  # It flushes as it weakens.
_ARRIVES, _RISEN = 0.4, 0.55  # Of its entrance.
_ROLLS, _FLOATS = 0.22, 0.55  # Of its defeat.
_WAKE_SECONDS = 0.11
_TEETH = Spray("alligator-tooth", 2, speed=420, life=0.8, scale=(1.3, 1), spin=12, fall=420)


class AlligatorFigure(SwimmerFigure[Alligator]):
    name = tr("King Ivory")
    help = tr("The alligator is up only for a moment. Open a gap in front of its bubbles, and be ready.")
    tint = 255, 236, 205
    move_sounds: ClassVar[Mapping[str, str]] = {
        "dive": "alligator-dives",
        "bubble": "alligator-bubbles",
        "surface": "alligator-rises",
    }
    extent = 85
    lengths = LENGTHS

    def __init__(self, boss: Alligator, fight: BossFeature, effects: Effects) -> None:
        water = load_theme(boss.level.theme).water
        super().__init__(boss, fight, effects, foam=mixed(water.glint, style.WHITE, 0.6))
        self._sunk = mixed(water.lit, water.glint, 0.35)
        self._boil = self._paddle = 0.0

    @property
    def _depth(self) -> float:
        entering = 1 - clamp((self.entrance - _ARRIVES) / (_RISEN - _ARRIVES))
        return 0 if self.defeat else smooth(max(self.boss.depth, entering))

    @property
    def _roll(self) -> float:
        """From 1 the right way up to -1 belly up, which takes it a turn and a half."""
        return math.cos(3 * math.pi * smooth((self.defeat - _ROLLS) / (_FLOATS - _ROLLS)))

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, BossHit):
            for _ in range(3 if event.lost_a_heart else 1):
                self.emit(_TEETH, color=style.WHITE, at=(event.x, event.y))

    def update(self, seconds: float) -> None:
        beat = self.time // _WAKE_SECONDS
        super().update(seconds)
        boss, is_thrashing = self.boss, 0 < self.defeat < _FLOATS
        is_swimming = boss.stage is Stage.SWIMMING or self.entrance < _ARRIVES
        effort = float(is_swimming or is_thrashing or self.since_hit < 0.4)
        self.spine.update(seconds, 1 - self._depth - 0.55 * smooth(self.defeat * 3), max(effort, self.tell))
        self._paddle += seconds * (2 + 9 * effort)
        boil = {Stage.SWIMMING: 0.7, Stage.LURKING: 1}.get(boss.stage, 0)
        self._boil = approach(self._boil, boil, 6, seconds)
        if self.time // _WAKE_SECONDS > beat and (is_swimming or is_thrashing):
            x, y = ahead(self._where(1), self.spine.heading, 0 if is_thrashing else 55)
            self.emit(WAKE, color=self.foam, size=2 if is_thrashing else 1, at=(x, y))
        if self.entrance_reaches(_ARRIVES):
            self.splash(1.5)
        if self.defeat_reaches(_FLOATS):
            self.splash(1.8, self._where(1))

    def draw(self, canvas: Canvas, blend: float) -> None:
        boss, depth, at = self.boss, self._depth, self._where(blend)
        head, *body = self._joints(canvas, at)
        goal = boss.patrol.point(boss.bound_for)
        draw_murk(canvas, goal, 4, self._boil)
        for joint, size in ((head, 5), (body[1], 4.4), (body[4], 3.2)):
            draw_murk(canvas, (joint.x, joint.y), size)
        if depth:
            draw_ghost(canvas, head, body, self.foam, 0.3 * depth)
            head.draw(canvas, "alligator-eyes", opacity=0.45 * depth * (not boss.recovering), glow=True)
        if depth < 1:
            self._draw_afloat(canvas, at, head, body)
        if self._boil > 0.02:
            draw_bubbles(canvas, goal, self.time, self._boil, self.foam)
        self.draw_breath(canvas, at)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        boss = self.boss
        back = ahead((boss.x, boss.y), self.spine.heading, -110)
        return Box(*boss.patrol.point(boss.bound_for), 150, 150), Box(*back, 150, 150)

    def _where(self, blend: float) -> Point:
        heading = self.spine.heading
        at = ahead(self.place(blend), heading, -300 * (1 - ease_out(self.entrance / _RISEN)))
        return between(at, ahead(resting_place(self.boss), heading, 85), smooth(self.defeat))

    def _joints(self, canvas: Canvas, at: Point) -> list[Joint]:
        depth, blow = self._depth, self.blow
        lunge = 16 * hump(self.since_throw / 0.3) - 12 * ease_out(self.tell) - 12 * blow
        size = _SIZE * (1 - 0.16 * depth + 0.1 * hump((self.since_rise - 0.2) / 0.45) + 0.08 * self.tell)
        shake = 0.12 * max(blow, 0 < self.defeat < _ROLLS) * canvas.flicker(self.time * 38)
        middle = ahead(at, self.spine.facing, lunge - 14 * (1 - depth))
        head, *body = self.spine.joints(Joint(Layer.GROUND, *middle, 0, size, size))
        return [joint.at(0, 0, 0, max(0.4, abs(self._roll))) for joint in (head.at(0, 0, shake), *body)]

    def _draw_afloat(self, canvas: Canvas, at: Point, head: Joint, body: Sequence[Joint]) -> None:
        """Only its head can be hit, so the rest stays half sunk."""
        depth, opacity = self._depth, clamp(2 - 2 * self._depth)
        hide = mixed(_HIDES[self.boss.phase], style.WHITE, self.defeat)
        afloat = [max(self.defeat, (1 - depth) * (0.62 - 0.1 * index)) for index in range(len(body))]
        tints = [mixed(self._sunk, hide, share) for share in afloat]
        draw_body(canvas, body, tints, self._paddle, opacity, belly_up=self._roll < 0)
        draw_ripples(canvas, at, self.time / 1.8, (0.95, 1.55), self.foam, 0.6 * (1 - depth))
        face, tint = self._face(), mixed(hide, self._sunk, depth)
        draw_head(canvas, head, face, tint, opacity)
        if self.blow > 0.5 and not canvas.settings.reduced_motion:
            draw_head(canvas, head, face, style.ALARM, self.blow - 0.5, glow=True)
        self._draw_crown(canvas, head, body[0], opacity)

    def _face(self) -> Face:
        blow = self.blow
        roar = max(hump((self.entrance - _RISEN) / 0.4), 0.7 * hump((self.since_rise - 0.15) / 0.7))
        breath = (0.12 + 0.1 * self.boss.phase) * (1 + math.sin(self.time * 2.4)) / 2 * (1 - self._depth)
        gape = max(
            clamp(1.5 * roar), ease_out(self.tell), clamp(1 - self.since_throw / 0.15), 0.7 * blow, breath
        )
        if self.defeat:
            return Face(1 - 0.35 * self.defeat, "eyes-out" if self.defeat > _ROLLS else "eyes-shut", 2)
        is_wincing = blow > 0 or self.boss.recovering > 0
        return Face(gape, "eyes-shut" if is_wincing or self.is_blinking else "eyes", self.boss.phase)

    def _draw_crown(self, canvas: Canvas, head: Joint, chest: Joint, opacity: float) -> None:
        """It slips as he weakens, jumps at a hit, and comes down on his belly."""
        slip, jump = self.boss.phase, hump(self.since_hit / 0.45)
        crown = head.at(5 + 9 * slip, -44 + 2 * slip - 20 * jump, 0.14 + 0.24 * slip + 0.5 * jump)
        if self.defeat:
            flown = clamp(self.defeat / 0.8)
            (x, y), height = chest.point(0, -42), hump(flown)
            x, y = crown.x + (x - crown.x) * flown, crown.y + (y - crown.y) * flown - 30 * height
            size = _SIZE + 1.1 * height + 0.2 * hump((self.defeat - 0.8) / 0.12)
            crown = Joint(Layer.TOP, x, y, 2 * math.tau * flown - 0.2, size, size)
        crown.draw(canvas, "alligator-crown", opacity=opacity)
        if self.defeat > _FLOATS:
            draw_dizzy_stars(canvas, head.at(0, -16), (52, 22), self.time)
