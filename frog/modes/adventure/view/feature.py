"""Coins and power-ups: how they look while they wait, and when they go off."""

import math
from random import Random

from frog.core import events
from frog.core.game import STEP
from frog.core.geometry import Point, clamp
from frog.engine.effects.easing import overshoot
from frog.engine.effects.effects import RING, STARS, TWINKLES, USUAL_BALL, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.balls import Power, SeenBall
from frog.modes.adventure.features.coins import BOMB_RADIUS, COIN_STEPS, MARK_STEPS, Coins

TINTS: dict[Power, style.Rgb] = {
    Power.BOMB: (255, 150, 50),
    Power.SLOW: (120, 200, 255),
    Power.REVERSE: (220, 140, 255),
    Power.ACCURACY: (140, 240, 120),
    Power.LIGHTNING: (255, 245, 140),
    Power.TRIPLE: (130, 240, 235),
}
NAMES = {power: power.title() for power in Power} | {Power.TRIPLE: "Triple shot"}
SHOUTS = {power: f"{name}!" for power, name in NAMES.items()}
_FIREBALL = Spray("glow", life=0.5, scale=(3, 1.7 * BOMB_RADIUS), opacity=0.9, glow=True)
_SHOCK = Spray("ring", life=0.45, scale=(0.4, 0.76 * BOMB_RADIUS), opacity=0.9, glow=True)
_EMBERS = Spray("glow", 22, speed=720, life=0.6, scale=(0.9, 0.15), glow=True)
_BOLT_SECONDS = 0.4
_BOLT_LENGTH = 124
_MOST_BOLTS = 24
_WARNING_SECONDS = 3


class Pickups:
    def __init__(self, effects: Effects, ball_size: float) -> None:
        self._effects = effects
        self._size = ball_size / USUAL_BALL
        self._time = 0.0
        self._bolts: list[tuple[Point, Point]] = []
        self._struck = -math.inf

    def handle(self, event: events.Event) -> None:
        effects = self._effects
        match event:
            case events.CoinAppeared(x, y) | events.GapPassed(x, y):
                effects.emit(RING, x, y, style.GOLD, 1.3)
                effects.emit(TWINKLES, x, y, style.GOLD)
            case events.CoinTaken(x, y):
                for spray in (RING, STARS, STARS, STARS, TWINKLES):
                    effects.emit(spray, x, y, style.GOLD, 1.3)
            case events.PowerAppeared(power, x, y):
                effects.emit(RING, x, y, TINTS[power], 1.5)
                effects.emit(TWINKLES, x, y, TINTS[power])
                effects.float_up("", (NAMES[power],), x, y - 40, TINTS[power])
            case events.PowerFired(power, source, victims):
                self._set_off(power, source, victims)

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw_coin(self, canvas: Canvas, coins: Coins) -> None:
        if coins.spot is None:
            return
        x, y = coins.spot[0], coins.spot[1] - 4 + 3 * math.sin(self._time * 3)
        size, opacity = _presence(canvas, COIN_STEPS, coins.steps_left)
        spin = 0.3 + 0.7 * abs(math.cos(self._time * 2.2)) ** 0.6
        canvas.sprite(Layer.CREATURES, "glow", x, y, 1.7 * size, color=style.GOLD, opacity=0.6, glow=True)
        canvas.sprite(Layer.CREATURES, "coin", x, y, size, stretch=(spin, 1), opacity=opacity)

    def draw_mark(self, canvas: Canvas, power: Power, at: Point, steps_left: int) -> None:
        """The badge sits on the ball's shoulder, so that its color and symbol still show."""
        size, opacity = _presence(canvas, MARK_STEPS, steps_left)
        size *= self._size
        throb = canvas.flicker(self._time * 5)
        canvas.sprite(Layer.GROUND, "glow", *at, (2 + 0.2 * throb) * size, color=TINTS[power], glow=True)
        canvas.sprite(
            Layer.CREATURES, "ring", *at, 0.42 * size, color=TINTS[power], opacity=opacity, glow=True
        )
        x, y = at[0] + 14 * self._size, at[1] - 16 * self._size
        canvas.sprite(Layer.CREATURES, f"power-{power}", x, y, (0.95 + 0.05 * throb) * size, opacity=opacity)

    def draw_bolts(self, canvas: Canvas) -> None:
        left = 1 - (self._time - self._struck) / _BOLT_SECONDS
        if left <= 0 or canvas.settings.reduced_motion:
            return
        jitter = Random(self._time)  # So that a paused bolt stands still.
        for (x0, y0), (x1, y1) in self._bolts:
            length = math.hypot(x1 - x0, y1 - y0)
            pieces = max(1, round(length / 170))
            for piece in range(pieces):
                part = (piece + 0.5) / pieces
                canvas.sprite(
                    Layer.CREATURES,
                    "bolt",
                    x0 + (x1 - x0) * part,
                    y0 + (y1 - y0) * part,
                    angle=math.atan2(y1 - y0, x1 - x0),
                    stretch=(length / pieces / _BOLT_LENGTH, jitter.choice((-1.5, 1.5))),
                    opacity=2 * left,
                    glow=True,
                )

    def _set_off(self, power: Power, source: SeenBall, victims: tuple[SeenBall, ...]) -> None:
        effects, at = self._effects, (source.x, source.y)
        effects.emit(_SHOCK, *at, TINTS[power], 1 if power is Power.BOMB else 0.6)
        effects.float_up(SHOUTS[power], (), *at, TINTS[power])
        if power is Power.BOMB:
            effects.emit(_FIREBALL, *at, TINTS[power])
            effects.emit(_EMBERS, *at, TINTS[power])
            effects.jolt(9)
        elif power is Power.LIGHTNING:
            self._struck = self._time
            self._bolts = _forks(at, [(ball.x, ball.y) for ball in victims if not ball.hidden][:_MOST_BOLTS])
            effects.jolt(4)


def _presence(canvas: Canvas, lifetime: int, steps_left: int) -> tuple[float, float]:
    """The size and opacity of something that springs up, and blinks before it goes."""
    age, left = (lifetime - steps_left) * STEP, steps_left * STEP
    blink = 0.65 + 0.35 * canvas.flicker(left * 12) if left < _WARNING_SECONDS else 1
    return overshoot(age / 0.3) * clamp(left / 0.2), blink


def _forks(source: Point, targets: list[Point]) -> list[tuple[Point, Point]]:
    """Each target is struck from the nearest place that has been struck already."""
    struck, bolts = [source], []
    for target in sorted(targets, key=lambda point: math.dist(point, source)):
        bolts.append((min(struck, key=lambda point: math.dist(point, target)), target))
        struck.append(target)
    return bolts
