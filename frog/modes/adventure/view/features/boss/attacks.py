"""A boss's attacks as they are shown, thrown and landed, and what they leave behind."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import Point, Rgb, between, clamp, direction
from frog.engine.effects.easing import ease_out, hump, overshoot
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.view.frog import FrogPose
from frog.modes.adventure.features.boss.attacks import MUD_STEPS, STUN_STEPS, SURGE_STEPS, TELL_STEPS, Attack
from frog.modes.adventure.features.boss.events import AttackLanded, AttackStopped
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.feature import Timer
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.signs import beside, draw_countdown


class Look(NamedTuple):
    tint: Rgb
    debris: Spray  # When it lands or is shot down.
    debris_color: Rgb
    height: float  # Of its arc, as a share of its size.
    spin: float  # Radians a second. With none, it points the way that it flies.
    mark: float  # The size of the mark where it will land.


_DROPS = Spray("droplet", 16, speed=420, life=0.6, scale=(1.5, 0.5), fall=260)
_CHIPS = Spray("rubble", 8, speed=360, life=0.6, scale=(1.2, 0.5), spin=12, fall=520)
_TRAIL = Spray("sparkle", 1, speed=50, life=0.45, scale=(0.9, 0.2), spin=4, glow=True)
LOOKS = {
    "stun": Look((255, 226, 70), STARS, style.GOLD, 0.15, 11, 1.45),
    "mud": Look((255, 176, 84), _DROPS, (150, 92, 40), 0.45, 0, 1.5),
    "stones": Look((255, 240, 225), _CHIPS, style.WHITE, 0.4, 5, 0.8),
    "surge": Look((90, 226, 255), _DROPS, style.FOAM, 0.3, 0, 0.9),
}
_DANGER: Rgb = (255, 104, 64)
_TRAIL_SECONDS, _SPLAT_SECONDS = 0.04, 1.1
_BEAD_SPACING = 34
_RUSH_SPACING, _RUSH_SPEED = 2, 9  # Diameters, and diameters a second.


class AttacksView:
    def __init__(self, game: AdventureGame, figure: BossFigure[Any]) -> None:
        self._game, self._figure = game, figure
        self._fight, self._effects = figure.fight, figure.effects
        self._splat: tuple[float, Point] = -math.inf, (0, 0)
        self._trail_due = 0.0

    @property
    def _live(self) -> list[Attack]:
        """The rules stand still once the chain is being swallowed, which would leave these hanging."""
        if self._game.doomed or self._game.outcome:
            return []
        return [self._fight.shown, *self._fight.thrown] if self._fight.shown else self._fight.thrown

    def handle(self, event: Event) -> None:
        match event:
            case AttackStopped(attack, x, y):
                self._burst(attack, x, y, 0.8)
                self._effects.emit(TWINKLES, x, y, style.CREAM, 1.4)
            case AttackLanded(attack, x, y, has_struck):
                self._burst(attack, x, y, 1.3 if has_struck else 0.7)
                if has_struck:
                    self._effects.jolt(4)
                if attack == "mud":
                    self._splat = self._figure.time, (x, y)

    def update(self) -> None:
        if self._figure.time < self._trail_due:
            return
        self._trail_due = self._figure.time + _TRAIL_SECONDS
        for attack in self._live:
            if attack.age > 0:
                self._effects.emit(_TRAIL, *attack.last_at, LOOKS[attack.id].tint)

    def draw_under(self, canvas: Canvas) -> None:
        """What lies on the chains."""
        if (age := (self._figure.time - self._splat[0]) / _SPLAT_SECONDS) < 1:
            size = self._game.level.ball_size / 30 * (0.3 + 0.7 * ease_out(age * 7) + 0.1 * age)
            canvas.sprite(Layer.CREATURES, "boss-splat", *self._splat[1], size, opacity=clamp(2 - 2 * age))
        if self._fight.afflictions.surge and not self._game.doomed:
            self._draw_surge(canvas)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for attack in self._live:
            self._draw_mark(canvas, attack)
        for attack in self._live:
            if attack.age < 0:
                self._draw_alert(canvas, attack)
            else:
                self._draw_missile(canvas, attack, blend)
        if (stunned := self._game.shooter.stunned) and not self._game.outcome:
            frog = self._game.frog
            draw_countdown(canvas, (frog.x, frog.y), 92, stunned / STUN_STEPS, LOOKS["stun"].tint)

    def pose_frog(self, pose: FrogPose) -> None:
        if left := self._game.shooter.stunned / STUN_STEPS:
            pose.is_dizzy = True
            pose.stretch -= 0.16 * left**3 * math.cos(26 * (1 - left))
            pose.lunge -= 14 * hump(ease_out(3 * (1 - left)))

    def timers(self) -> Sequence[Timer]:
        afflictions = self._fight.afflictions
        left = {
            "surge": afflictions.surge / SURGE_STEPS,
            "mud": max(afflictions.mud.values(), default=0) / MUD_STEPS,
        }
        return [
            Timer(f"boss-timer-{name}", _DANGER, share, True, -math.inf)
            for name, share in left.items()
            if share
        ]

    def keep_clear(self, seconds: float) -> Iterator[Box]:
        for attack in self._live:
            side = 128 * LOOKS[attack.id].mark
            yield Box(*attack.goal, side, side)
            if attack.age < 0:
                yield Box(*self._alert_place, 84, 84)
            reached = clamp((attack.age + seconds / STEP) / attack.flight_steps)
            end = between(attack.origin, attack.goal, reached)
            count = 1 + int(math.dist(attack.at, end) / 60)
            yield from (Box(*between(attack.at, end, step / count), 96, 96) for step in range(count + 1))

    def _is_own(self, attack: Attack) -> bool:
        """Whether this kind of boss has a picture of its own for it."""
        return attack.targets_the_frog and bool(self._figure.stun_sprite)

    def _sprite(self, attack: Attack) -> str:
        return self._figure.stun_sprite if self._is_own(attack) else f"boss-{attack.id}"

    @property
    def _alert_place(self) -> Point:
        return beside(self._figure.place(1), self._fight.boss.radius + 70, 1)

    def _burst(self, attack: str, x: float, y: float, size: float) -> None:
        look = LOOKS[attack]
        self._effects.emit(FLASH, x, y, look.tint, size)
        self._effects.emit(RING, x, y, look.tint, 1.6 * size)
        self._effects.emit(look.debris, x, y, look.debris_color, size)

    def _draw_alert(self, canvas: Canvas, attack: Attack) -> None:
        tell, at = self._figure.tell, self._alert_place
        size = overshoot(tell * 4) * (0.92 + 0.06 * canvas.flicker(tell * 22))
        canvas.sprite(Layer.TOP, "boss-alert", *at, size, angle=tell)
        sprite = self._sprite(attack)
        fit = 58 / max(canvas.atlas.size(sprite))
        canvas.sprite(Layer.TOP, sprite, *at, size * fit, angle=-0.8 if self._is_own(attack) else 0)

    def _draw_mark(self, canvas: Canvas, attack: Attack) -> None:
        """A sight closes on the place, and beads run to it along what is left of the way."""
        look, time = LOOKS[attack.id], self._figure.time
        shown = clamp(1 + attack.age / TELL_STEPS)
        size = look.mark * (1.7 - 0.7 * ease_out(shown * 2) + 0.04 * canvas.flicker(time * 12))
        x, y = attack.goal
        sight = partial(canvas.sprite, Layer.TOP, "boss-mark", x, y, size, angle=time * 1.2)
        sight(color=_DANGER, opacity=shown * 4)
        sight(color=style.GOLD, opacity=shown * (0.35 + 0.3 * canvas.flicker(time * 12)), glow=True)
        length, heading = math.dist(attack.at, attack.goal), direction(attack.at, attack.goal)
        back = 60 * look.mark + _BEAD_SPACING * (1 - time * 3 % 1)
        while (along := length - back) > _BEAD_SPACING:
            opacity = 0.9 * clamp((shown * 1.5 * length - along) / 40)
            at = between(attack.at, attack.goal, along / length)
            canvas.sprite(Layer.TOP, "boss-bead", *at, 0.9, angle=heading, color=_DANGER, opacity=opacity)
            back += _BEAD_SPACING

    def _draw_missile(self, canvas: Canvas, attack: Attack, blend: float) -> None:
        """It is drawn just where it can be hit, so its arc shows only in its size and its shadow."""
        look, time, sprite = LOOKS[attack.id], self._figure.time, self._sprite(attack)
        x, y = between(attack.last_at, attack.at, blend)
        height = look.height * hump(attack.progress)
        size = (0.95 + height) * (0.5 + 0.5 * ease_out(attack.progress * 10))
        spin = 0 if self._is_own(attack) else look.spin
        angle = time * spin if spin else direction(attack.origin, attack.goal)
        wobble = 0 if look.spin else 0.08 * math.sin(time * 17)
        stretch = 1 + wobble, (1 - wobble) * (1 if spin else math.copysign(1, math.cos(angle)))
        shadow = x + 5 + 40 * height, y + 7 + 80 * height
        canvas.sprite(
            Layer.TOP, sprite, *shadow, 0.8, angle=angle, stretch=stretch, color=(0, 0, 0), opacity=0.35
        )
        canvas.sprite(Layer.TOP, "glow", x, y, 2 * size, color=look.tint, glow=True)
        canvas.sprite(
            Layer.TOP, "ring", x, y, 0.66 * size + 0.03 * canvas.flicker(time * 14), color=style.CREAM
        )
        canvas.sprite(Layer.TOP, sprite, x, y, size, angle=angle, stretch=stretch)

    def _draw_surge(self, canvas: Canvas) -> None:
        """Arrows race along both sides of each chain, where they hide no ball."""
        left, level = self._fight.afflictions.surge, self._game.level
        age, size = (SURGE_STEPS - left) * STEP, level.ball_size
        for chain in self._game.chains:
            end = min(chain.front + 2, chain.track.length, 8 * _RUSH_SPEED * age)
            along = age * _RUSH_SPEED % _RUSH_SPACING
            while along < end:
                if not level.course.hides(chain.index, along):
                    (x, y), heading = chain.track.point(along), chain.track.heading(along)
                    dx, dy = -0.8 * size * math.sin(heading), 0.8 * size * math.cos(heading)
                    opacity = min(left * STEP * 3, (end - along) / 2)
                    for at in ((x + dx, y + dy), (x - dx, y - dy)):
                        canvas.sprite(Layer.TOP, "boss-rush", *at, size / 52, angle=heading, opacity=opacity)
                along += _RUSH_SPACING
