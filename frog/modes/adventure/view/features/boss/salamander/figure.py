"""The salamander takes the color of the fire on its back, where that color's ball shows its symbol."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Doomed, Event
from frog.core.game import STEP
from frog.core.geometry import HEIGHT, WIDTH, Point, clamp, direction
from frog.engine.effects.easing import approach, ease_out, hump, overshoot, smooth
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
from frog.modes.adventure.view.features.boss.salamander.body import SalamanderPose, Spine, draw_salamander

_ERUPTS, _IGNITES = 0.25, 0.55  # Of its entrance.
_BURSTS = 0.55  # Of its defeat. Until then it burns through every color.
_SIZE, _ORB = 1.08, 66
_STRIDE = 130  # Pixels.
_MOST_LOOK = 1.0
_NEWT_SIZE, _NEWT_WAITS = 0.5, 0.8
_ASH, _SMOKE, _LAVA, _NEWT = (150, 142, 150), (96, 88, 98), (255, 140, 40), (255, 176, 170)
_EMBER = Spray("sparkle", 1, speed=150, life=0.8, scale=(0.6, 0.15), spin=4, fall=-260)
_FUMES = Spray("puff", 1, speed=150, life=0.8, scale=(0.7, 1.4), spin=2, fall=-300, opacity=0.6)
_FLAMES = Spray("salamander-flame", 10, speed=760, life=0.4, scale=(0.7, 0.2))
_RUBBLE = Spray("shard", 9, speed=520, life=0.8, scale=(1.5, 0.7), spin=10, fall=600)


class SalamanderFigure(BossFigure[Salamander]):
    name = "Queen Cinder"
    help = "Only a ball that matches the fire on its back hurts it, or a wild one."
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
        self._way = 1.0  # Toward its path's end, or -1 toward its start.
        self.spine = Spine(self._along_path())
        self._run = self._stride = self._look = self._next_ember = 0.0
        self._flared = -math.inf
        self._is_halted = False  # The rules stop in mid-stride when the level is lost.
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
                self._is_halted = True
            case Glanced(x, y):
                for _ in range(4):
                    self.effects.emit(_FUMES, x, y, _SMOKE, 1.2)
            case BossHit(lost_a_heart=True):
                self.effects.emit(_RUBBLE, self.boss.x, self.boss.y, _SMOKE)

    def update(self, seconds: float) -> None:
        boss, was_whole = self.boss, self.defeat < _BURSTS
        last_orb, was_under = self.orb, self._is_underground
        super().update(seconds)
        self._move(seconds)
        if was_whole and self.defeat >= _BURSTS:
            self._burst()
        elif was_whole and self.defeat and self.orb != last_orb:
            self.effects.emit(_FLAMES, boss.x, boss.y, bright(self.orb), 1.2)
        if self.defeat < _BURSTS and not was_under and self.time >= self._next_ember:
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
        draw_salamander(canvas, root, self.spine, pose)
        flash = 0 if canvas.settings.reduced_motion else 1 - min(self.since_hit, self._since_flare) / 0.2
        canvas.ball(orb, root.x, root.y, _ORB * math.sqrt(root.wide * root.tall), flash=clamp(flash))
        if self.boss.recovering and self.boss.hits_left:
            x, y = root.at(46, 0, 0.6 * pose.look).point(30, 0)
            for index in range(4):
                turn = self.time * 5 + index * math.tau / 4
                at = x + 42 * math.cos(turn), y + 30 * math.sin(turn)
                canvas.sprite(Layer.CREATURES, "star-bit", *at, angle=turn, color=style.GOLD)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        tail = Joint(Layer.GROUND, self.boss.x, self.boss.y, self.spine.heading).point(-110, 0)
        return [Box(*tail, 110, 110)] if self.boss.hits_left else []

    @property
    def _is_underground(self) -> bool:
        return self.entrance < _ERUPTS

    @property
    def _since_flare(self) -> float:
        return self.time - self._flared

    def _along_path(self) -> float:
        """With no path to follow, it stands side on to the frog, facing the middle of the board."""
        boss, patrol = self.boss, self.boss.patrol
        if patrol.length:
            ends = (max(0, min(patrol.length, boss.place + 12 * step * self._way)) for step in (-1, 1))
            return direction(*map(patrol.point, ends))
        across = direction((boss.x, boss.y), boss.quarry) + math.pi / 2
        inward = direction((boss.x, boss.y), (WIDTH / 2, HEIGHT / 2))
        return across + math.pi * (math.cos(across - inward) < -0.1)

    def _move(self, seconds: float) -> None:
        boss, spine = self.boss, self.spine
        speed = 0 if self._is_halted else math.hypot(*boss.velocity)
        if speed and boss.bound_for != boss.place:
            self._way = math.copysign(1, boss.bound_for - boss.place)
        shown = self.fight.shown
        goal, aim = self._along_path(), direction((boss.x, boss.y), shown.goal if shown else boss.quarry)
        aside = math.remainder(aim - goal, math.tau)
        if not speed:
            goal += aside * (0.55 if shown or self.since_throw < 0.4 else 0.2)
        if abs(math.remainder(goal - spine.heading, math.tau)) > 2.4:
            goal = aim  # It turns about with its face to the frog.
        before = spine.heading
        spine.turn(goal, 13 if speed else 6, 0 if speed else math.copysign(0.2, -aside), seconds)
        turned = abs(spine.heading - before)
        self._stride += math.tau * (min(speed, 480) * seconds + 50 * turned) / _STRIDE
        self._run = approach(self._run, clamp(speed / 100 + turned / max(seconds, STEP) / 2), 12, seconds)
        look = max(-_MOST_LOOK, min(_MOST_LOOK, math.remainder(aim - spine.heading, math.tau)))
        self._look = approach(self._look, 0 if speed else look, 9, seconds)

    def _root(self, canvas: Canvas, x: float, y: float) -> Joint:
        risen = (self.entrance - _ERUPTS) / (_IGNITES - _ERUPTS)
        size = _SIZE * (0.3 + 0.7 * ease_out(risen * 2)) * (1 + 0.35 * hump(risen))
        size += 0.1 * hump(self._since_flare / 0.3)
        angle = self.spine.heading - math.tau * (1 - ease_out(risen))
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
            self._stride,
            self._run,
            lash=max(tell, roar, clamp(1 - self.since_hit / 0.6)),
            look=self._look + 0.2 * roar * canvas.flicker(self.time * 20),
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
        elif self.time % 3.9 < 0.12:
            pose.eyes = "salamander-eyes-shut"
        return pose

    def _smolder(self) -> None:
        """It also marks the two moments of its entrance, since the rules say nothing of them."""
        boss = self.boss
        if not self._next_ember:
            self.effects.emit(_RUBBLE, boss.x, boss.y, _SMOKE, 1.3)
            self.effects.emit(_FLAMES, boss.x, boss.y, _LAVA, 1.3)
            self.effects.jolt(6)
        if self._flared < 0 and self.entrance >= _IGNITES:
            self._flare(boss.color)
        is_smoking = self.gutter > 0 or self.orb is Color.STONE
        self._next_ember = self.time + (0.07 if is_smoking else 0.2 - 0.06 * boss.phase)
        x, y = boss.x + 48 * math.cos(self.time * 37), boss.y + 48 * math.sin(self.time * 37)
        self.effects.emit(_FUMES if is_smoking else _EMBER, x, y, _SMOKE if is_smoking else bright(self.orb))

    def _flare(self, color: Color) -> None:
        self._flared = self.time
        self.effects.emit(_FLAMES, self.boss.x, self.boss.y, bright(color), 1.2)
        self.effects.emit(RING, self.boss.x, self.boss.y, bright(color), 2.8)

    def _burst(self) -> None:
        x, y = self.boss.x, self.boss.y
        for color in COLORS:
            self.effects.emit(STARS, x, y, bright(color), 2.2)
        for spray in (FLASH, RING, TWINKLES):
            self.effects.emit(spray, x, y, style.GOLD, 3)
        self.effects.emit(_RUBBLE, x, y, _SMOKE, 1.6)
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
        start = Joint(Layer.CREATURES, self.boss.x, self.boss.y, self.spine.heading)
        draw_salamander(canvas, start.at(380 * running**2, 0, 0, size, size), self.spine, pose)
