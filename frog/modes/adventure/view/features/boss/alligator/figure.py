"""The alligator: an old white king of the swamp, a ghost under the water and all teeth above it."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.content.themes import load_theme
from frog.core.events import Event
from frog.core.geometry import Point, Rgb, clamp
from frog.engine.effects.easing import approach, ease_out, hump, smooth
from frog.engine.effects.effects import Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.alligator import Alligator, Stage
from frog.modes.adventure.features.boss.events import BossHit, BossMoved
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.view.features.boss.alligator.body import (
    LENGTHS,
    Face,
    draw_body,
    draw_ghost,
    draw_head,
)
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.joint import Joint, mixed
from frog.modes.adventure.view.features.boss.signs import draw_countdown
from frog.modes.adventure.view.features.boss.swimmer import RIPPLE, SPOUT, WAKE, Spine, ahead

_SIZE = 1.08
_HIDES: tuple[Rgb, ...] = style.WHITE, (255, 232, 220), (255, 200, 188)  # It flushes as it weakens.
_ARRIVES, _RISEN = 0.4, 0.55  # Of its entrance.
_ROLLS, _FLOATS = 0.22, 0.55  # Of its defeat.
_WAKE_SECONDS = 0.11
_BUBBLES = 9
_TEETH = Spray("alligator-tooth", 2, speed=420, life=0.8, scale=(1.3, 1), spin=12, fall=420)


class AlligatorFigure(BossFigure[Alligator]):
    name = "King Ivory"
    help = "The alligator is up only for a moment. Open a gap in front of its bubbles, and be ready."
    tint = 255, 236, 205
    move_sounds: ClassVar[Mapping[str, str]] = {
        "dive": "alligator-dives",
        "bubble": "alligator-bubbles",
        "surface": "alligator-rises",
    }
    extent = 85

    def __init__(self, boss: Alligator, fight: BossFeature, effects: Effects) -> None:
        super().__init__(boss, fight, effects)
        water = load_theme(boss.level.theme).water
        self._foam = mixed(water.glint, style.WHITE, 0.6)
        self._sunk = mixed(water.lit, water.glint, 0.35)
        self._spine = Spine(boss, LENGTHS)
        self._boil = self._paddle = self._breath = 0.0
        self._since_rise = math.inf
        self._is_entering = True

    @property
    def _depth(self) -> float:
        entering = 1 - clamp((self.entrance - _ARRIVES) / (_RISEN - _ARRIVES))
        return 0 if self.defeat else smooth(max(self.boss.depth, entering))

    @property
    def _blow(self) -> float:
        return clamp(1 - self.since_hit / 0.35)

    @property
    def _roll(self) -> float:
        """From 1 the right way up to -1 belly up, which takes it a turn and a half."""
        return math.cos(3 * math.pi * smooth((self.defeat - _ROLLS) / (_FLOATS - _ROLLS)))

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case BossHit(x=x, y=y, lost_a_heart=lost_a_heart):
                for _ in range(3 if lost_a_heart else 1):
                    self.effects.emit(_TEETH, x, y, style.WHITE)
            case BossMoved(move="dive"):
                self._splash(0.8)
            case BossMoved(move="surface"):
                self._since_rise = 0
                self._splash(1.2)

    def update(self, seconds: float) -> None:
        beat, was_rolling = self.time // _WAKE_SECONDS, self.defeat < _FLOATS
        super().update(seconds)
        boss, is_thrashing = self.boss, 0 < self.defeat < _FLOATS
        self._since_rise += seconds
        is_swimming = boss.stage is Stage.SWIMMING or self.entrance < _ARRIVES
        effort = float(is_swimming or is_thrashing or self.since_hit < 0.4)
        self._spine.update(seconds, 1 - self._depth - 0.55 * smooth(self.defeat * 3), max(effort, self.tell))
        self._breath = approach(self._breath, boss.breath, 14, seconds)
        self._paddle += seconds * (2 + 9 * effort)
        boil = {Stage.SWIMMING: 0.55, Stage.LURKING: 1}.get(boss.stage, 0)
        self._boil = approach(self._boil, boil, 6, seconds)
        if self.time // _WAKE_SECONDS > beat and (is_swimming or is_thrashing):
            x, y = ahead(self._where(1), self._spine.heading, 0 if is_thrashing else 55)
            self.effects.emit(WAKE, x, y, self._foam, 2 if is_thrashing else 1)
        if self._is_entering and self.entrance > _ARRIVES:
            self._is_entering = False
            self._splash(1.5)
        if was_rolling and self.defeat >= _FLOATS:
            self._splash(1.8)

    def draw(self, canvas: Canvas, blend: float) -> None:
        boss, depth, at = self.boss, self._depth, self._where(blend)
        head, *body = self._joints(canvas, at)
        if depth:
            draw_ghost(canvas, head, body, self._foam, 0.3 * depth)
            head.draw(canvas, "alligator-eyes", opacity=0.45 * depth * (not boss.recovering), glow=True)
        if depth < 1:
            self._draw_afloat(canvas, at, head, body)
        if self._boil > 0.02:
            self._draw_bubbles(canvas, boss.patrol.point(boss.bound_for))
        if boss.is_in_reach:
            draw_countdown(canvas, at, boss.radius + 30, self._breath, style.GOLD)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        boss = self.boss
        back = ahead((boss.x, boss.y), self._spine.heading, -110)
        return Box(*boss.patrol.point(boss.bound_for), 150, 150), Box(*back, 150, 150)

    def _where(self, blend: float) -> Point:
        return ahead(self.place(blend), self._spine.heading, -300 * (1 - ease_out(self.entrance / _RISEN)))

    def _joints(self, canvas: Canvas, at: Point) -> list[Joint]:
        depth, blow = self._depth, self._blow
        lunge = 16 * hump(self.since_throw / 0.3) - 12 * ease_out(self.tell) - 12 * blow
        size = _SIZE * (1 - 0.16 * depth + 0.1 * hump((self._since_rise - 0.2) / 0.45) + 0.08 * self.tell)
        shake = 0.12 * max(blow, 0 < self.defeat < _ROLLS) * canvas.flicker(self.time * 38)
        middle = ahead(at, self._spine.facing, lunge - 14 * (1 - depth))
        head, *body = self._spine.joints(Joint(Layer.GROUND, *middle, 0, size, size))
        return [joint.at(0, 0, 0, max(0.4, abs(self._roll))) for joint in (head.at(0, 0, shake), *body)]

    def _draw_afloat(self, canvas: Canvas, at: Point, head: Joint, body: Sequence[Joint]) -> None:
        """Only its head can be hit, so the rest stays half sunk."""
        depth, opacity = self._depth, clamp(2 - 2 * self._depth)
        hide = mixed(_HIDES[self.boss.phase], style.WHITE, self.defeat)
        afloat = [max(self.defeat, (1 - depth) * (0.62 - 0.1 * index)) for index in range(len(body))]
        tints = [mixed(self._sunk, hide, share) for share in afloat]
        draw_body(canvas, body, tints, self._paddle, opacity, belly_up=self._roll < 0)
        self._draw_waterline(canvas, at, 1 - depth)
        face, tint = self._face(), mixed(hide, self._sunk, depth)
        draw_head(canvas, head, face, tint, opacity)
        if self._blow > 0.5 and not canvas.settings.reduced_motion:
            draw_head(canvas, head, face, style.ALARM, self._blow - 0.5, glow=True)
        self._draw_crown(canvas, head, body[0], opacity)

    def _face(self) -> Face:
        blow = self._blow
        roar = max(hump((self.entrance - _RISEN) / 0.4), 0.7 * hump((self._since_rise - 0.15) / 0.7))
        breath = (0.12 + 0.1 * self.boss.phase) * (1 + math.sin(self.time * 2.4)) / 2 * (1 - self._depth)
        gape = max(
            clamp(1.5 * roar), ease_out(self.tell), clamp(1 - self.since_throw / 0.15), 0.7 * blow, breath
        )
        if self.defeat:
            return Face(1 - 0.35 * self.defeat, "eyes-out" if self.defeat > _ROLLS else "eyes-shut", 2)
        is_wincing = blow > 0 or self.boss.recovering > 0
        return Face(gape, "eyes-shut" if is_wincing or self.time % 3.7 < 0.12 else "eyes", self.boss.phase)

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
        for index in range(4 if self.defeat > _FLOATS else 0):
            turn = self.time * 3 + index * math.pi / 2
            star = head.at(52 * math.cos(turn), -16 + 22 * math.sin(turn), turn, 1.1, 1.1)
            star.draw(canvas, "star-bit", color=style.GOLD)

    def _draw_waterline(self, canvas: Canvas, at: Point, opacity: float) -> None:
        for index in range(2 if opacity else 0):
            age = (self.time / 1.8 + index / 2) % 1
            ripple = Joint(Layer.GROUND, *at, index * 2, 0.95 + 0.6 * age, 0.95 + 0.6 * age)
            ripple.draw(canvas, "swimmer-ripple", color=self._foam, opacity=0.6 * opacity * hump(age))

    def _draw_bubbles(self, canvas: Canvas, at: Point) -> None:
        """Each swells and bursts, and the next comes up somewhere else."""
        boil = self._boil
        for index in range(2):
            age = (self.time * 1.3 + index / 2) % 1
            ripple = Joint(Layer.GROUND, *at, index * 2, 0.4 + 0.8 * age, 0.4 + 0.8 * age)
            ripple.draw(canvas, "swimmer-ripple", color=self._foam, opacity=boil * hump(age))
        for index in range(_BUBBLES):
            count, age = divmod(self.time * 1.5 + index / _BUBBLES, 1)
            x, y = ahead(at, 2.4 * (index + count * _BUBBLES), 12 + 36 * boil * (index * 0.618 % 1))
            size = boil * (0.7 + 0.3 * (index % 3)) * (ease_out(age * 1.4) + 3 * max(0, age - 0.88))
            opacity = clamp((1 - age) * 8)
            canvas.sprite(
                Layer.GROUND, "alligator-bubble", x, y - 8 * age, size, color=self._foam, opacity=opacity
            )

    def _splash(self, size: float) -> None:
        for spray in (RIPPLE, SPOUT):
            self.effects.emit(spray, self.boss.x, self.boss.y, self._foam, size)
