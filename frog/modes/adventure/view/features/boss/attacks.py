"""A boss's attacks as they are shown, thrown and landed."""

import math
from collections.abc import Iterator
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
from frog.marbles.rules.balls import USUAL_BALL
from frog.modes.adventure.features.boss.attacks import TELL_STEPS, Attack
from frog.modes.adventure.features.boss.events import AttackLanded, AttackStopped
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.signs import beside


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
DANGER: Rgb = (255, 104, 64)
_WAY: Rgb = (255, 214, 150)
_TRAIL_SECONDS = 0.04
_BEAD_SPACING = 34


class AttacksView:
    def __init__(self, game: AdventureGame, figure: BossFigure[Any]) -> None:
        self._game, self._figure = game, figure
        self._fight, self._effects = figure.fight, figure.effects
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
                self._figure.emit(TWINKLES, color=style.CREAM, size=1.4, at=(x, y))
            case AttackLanded(attack, x, y, has_struck):
                self._burst(attack, x, y, 1.3 if has_struck else 0.7)
                if has_struck:
                    self._effects.jolt(4)

    def update(self) -> None:
        if self._figure.time < self._trail_due:
            return
        self._trail_due = self._figure.time + _TRAIL_SECONDS
        for attack in self._live:
            if attack.age > 0:
                self._figure.emit(_TRAIL, color=LOOKS[attack.id].tint, at=attack.last_at)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for attack in self._live:
            self._draw_mark(canvas, attack)
        for attack in self._live:
            if attack.age < 0:
                self._draw_alert(canvas, attack)
            else:
                self._draw_missile(canvas, attack, blend)

    def keep_clear(self, seconds: float) -> Iterator[Box]:
        for attack in self._live:
            side = 128 * self._mark_size(attack)
            yield Box(*attack.goal, side, side)
            if attack.age < 0:
                yield Box(*self._alert_place, 84, 84)
            reached = clamp((attack.age + seconds / STEP) / attack.flight_steps)
            end = between(attack.origin, attack.goal, reached)
            count = 1 + int(math.dist(attack.at, end) / 60)
            yield from (Box(*between(attack.at, end, step / count), 96, 96) for step in range(count + 1))

    def _mark_size(self, attack: Attack) -> float:
        scale = 1 if attack.targets_the_frog else max(0.6, self._game.level.ball_size / USUAL_BALL)
        return LOOKS[attack.id].mark * scale

    def _is_own(self, attack: Attack) -> bool:
        """Whether this kind of boss has a picture of its own for it."""
        return attack.targets_the_frog and bool(self._figure.stun_sprite)

    def _sprite(self, attack: Attack) -> str:
        return self._figure.stun_sprite if self._is_own(attack) else f"boss-{attack.id}"

    @property
    def _alert_place(self) -> Point:
        return beside(self._figure.place(1), self._fight.boss.radius + 70, 1)

    def _burst(self, attack: str, x: float, y: float, size: float) -> None:
        look, emit = LOOKS[attack], partial(self._figure.emit, at=(x, y))
        emit(FLASH, color=look.tint, size=size)
        emit(RING, color=look.tint, size=1.6 * size)
        emit(look.debris, color=look.debris_color, size=size)

    def _draw_alert(self, canvas: Canvas, attack: Attack) -> None:
        tell, at = self._figure.tell, self._alert_place
        size = overshoot(tell * 4) * (0.92 + 0.06 * canvas.flicker(tell * 22))
        canvas.sprite(Layer.TOP, "boss-alert", *at, size, angle=tell)
        sprite = self._sprite(attack)
        fit = 58 / max(canvas.atlas.size(sprite))
        canvas.sprite(Layer.TOP, sprite, *at, size * fit, angle=-0.8 if self._is_own(attack) else 0)

    def _draw_mark(self, canvas: Canvas, attack: Attack) -> None:
        """A sight closes on the place, and beads run to it along what is left of the way."""
        mark, time = self._mark_size(attack), self._figure.time
        shown = clamp(1 + attack.age / TELL_STEPS)
        size = mark * (1.7 - 0.7 * ease_out(shown * 2) + 0.04 * canvas.flicker(time * 12))
        x, y = attack.goal
        sight = partial(canvas.sprite, Layer.TOP, "boss-mark", x, y, size, angle=time * 1.2)
        sight(color=DANGER, opacity=shown * 4)
        sight(color=style.GOLD, opacity=shown * (0.35 + 0.3 * canvas.flicker(time * 12)), glow=True)
        length, heading = math.dist(attack.at, attack.goal), direction(attack.at, attack.goal)
        back = 60 * mark + _BEAD_SPACING * (1 - time * 3 % 1)
        while (along := length - back) > _BEAD_SPACING:
            opacity = clamp((shown * 1.5 * length - along) / 40)
            at = between(attack.at, attack.goal, along / length)
            canvas.sprite(Layer.TOP, "boss-bead", *at, 1.1, angle=heading, color=_WAY, opacity=opacity)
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
        # Shade around it makes it the brightest thing on a pale board too.
        canvas.sprite(Layer.TOP, "glow", x, y, 3.4 * size, color=(20, 0, 10), opacity=0.6)
        canvas.sprite(Layer.TOP, "glow", x, y, 2 * size, color=look.tint, glow=True)
        canvas.sprite(
            Layer.TOP, "ring", x, y, 0.66 * size + 0.03 * canvas.flicker(time * 14), color=style.CREAM
        )
        canvas.sprite(Layer.TOP, sprite, x, y, size, angle=angle, stretch=stretch)
