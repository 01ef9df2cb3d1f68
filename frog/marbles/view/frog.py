"""The frog: it breathes, blinks, recoils, gulps the next ball, and shows how the game is going."""

import math
from dataclasses import dataclass
from random import Random

from frog.core.events import Ended, Event, Outcome
from frog.core.geometry import Point, clamp
from frog.engine.art.palettes import in_palette
from frog.engine.effects.easing import ease_out, hump, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.balls import Color
from frog.marbles.rules.events import Fired, Popped, Swapped
from frog.marbles.rules.frog import Frog

MOUTH_BALL = 44
_MOUTH = 65
_SOCKET, _SPARE_BALL = 20, 28
_AFRAID_FROM = 0.45
_BLINK_SECONDS = 0.18
_HOP_RISE, _HOP_GROWTH = 22, 0.28


@dataclass
class FrogPose:
    """What a mechanic does to the frog in one frame."""

    height: float = 0  # From 0 to 1 at the top of a hop.
    lunge: float = 0  # Pixels forward.
    stretch: float = 0  # How much longer and thinner than usual.
    cheeks: float = 0  # How much wider its head is.
    eyes: str = ""  # A sprite, in place of its own mood's.
    ball_size: float = 1  # Of the one in its mouth.
    is_dizzy: bool = False


class FrogFigure:
    def __init__(self, frog: Frog, color: str = "") -> None:
        """Without a `color`, it has the current player's."""
        self._frog, self._color = frog, color
        self._random = Random()
        self._time = 0.0
        self._next_blink = 1.5
        self._fired = self._loaded = self._cheered = -10.0
        self._outcome: Outcome | None = None
        self._pose, self._size = FrogPose(), 1.0

    def handle(self, event: Event) -> None:
        match event:
            case Fired():
                self._fired = self._loaded = self._time
            case Swapped():
                self._loaded = self._time - 0.05
            case Popped():
                self._cheered = self._time
            case Ended(outcome):
                self._outcome, self._fired = outcome, self._time

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._time > self._next_blink + _BLINK_SECONDS:
            self._next_blink = self._time + self._random.uniform(1.5, 4.5)

    def draw(self, canvas: Canvas, loaded: Color | None, danger: float, pose: FrogPose | None = None) -> None:
        self._pose = pose = pose or FrogPose()
        self._size = 1 + _HOP_GROWTH * pose.height
        afraid = danger > _AFRAID_FROM and self._outcome is None and not pose.is_dizzy
        kick = self._kick()
        gulp = hump((self._time - self._loaded - 0.05) / 0.2)
        breath = math.sin(self._time * (9 if afraid else 2.4))
        angle = self._frog.angle + math.pi / 2 + (0.025 * canvas.flicker(self._time * 47) if afraid else 0)

        x, y = self._along(-9 * kick)
        size, rise = self._size, _HOP_RISE * pose.height
        body = 1 + 0.018 * breath + 0.07 * kick - pose.stretch / 2, 1 - 0.06 * kick + pose.stretch

        shadow = x + 5 + rise / 2, y + 7 + 2 * rise
        canvas.sprite(
            Layer.BODIES, "frog-shadow", *shadow, angle=angle, stretch=body, opacity=1 - pose.height / 3
        )
        under = Layer.CREATURES if pose.height else Layer.BODIES  # In the air it is over the chains.
        canvas.sprite(under, self._art("frog-body"), x, y, size, angle=angle, stretch=body)
        if loaded and pose.ball_size and self._outcome is None:
            risen = (self._time - self._loaded - 0.05) / 0.2
            at = self._along(_MOUTH - 9 * kick - 30 * (1 - ease_out(risen)))
            across = size * pose.ball_size * MOUTH_BALL * (0.6 + 0.4 * overshoot(risen))
            canvas.ball(loaded, *at, across, layer=Layer.HELD_BALLS if pose.height else Layer.BALLS)

        head = 1 + 0.1 * gulp + 0.006 * breath + pose.cheeks, body[1]
        eyes = self._eyes(afraid)
        for part in ("frog-head", eyes):
            canvas.sprite(Layer.CREATURES, self._art(part), x, y, size, angle=angle, stretch=head)
        if eyes == "frog-eyes":
            glance = self._along(1.2 - 9 * kick, 1.5 * math.sin(self._time * 0.7))
            canvas.sprite(Layer.CREATURES, "frog-pupils", *glance, size, angle=angle, stretch=head)
        if afraid:
            self._draw_sweat(canvas)
        elif self._outcome is Outcome.LOST or pose.is_dizzy:
            self._draw_stars(canvas)

    def draw_spare(self, canvas: Canvas, spare: Color | None) -> None:
        """The next ball rides in a socket on its back."""
        back = -9 * self._kick()
        canvas.sprite(
            Layer.CREATURES,
            self._art("frog-socket"),
            *self._along(back),
            self._size,
            angle=self._frog.angle + math.pi / 2,
        )
        if spare:
            size = _SPARE_BALL * (0.3 + 0.7 * overshoot((self._time - self._loaded - 0.05) / 0.22))
            canvas.ball(spare, *self._along(back - _SOCKET), size * self._size, layer=Layer.HELD_BALLS)

    def draw_in_mouth(self, canvas: Canvas, sprite: str) -> None:
        """For something that is loaded in place of a ball."""
        at = self._along(_MOUTH - 9 * self._kick())
        canvas.sprite(Layer.BODIES, "glow", *at, 1.6, color=style.GOLD, glow=True)
        canvas.sprite(Layer.BODIES, sprite, *at)

    def _art(self, sprite: str) -> str:
        return in_palette(sprite, self._color) if self._color else sprite

    def _kick(self) -> float:
        return hump(ease_out((self._time - self._fired) / 0.32))

    def _along(self, forward: float, aside: float = 0) -> Point:
        cos, sin = math.cos(self._frog.angle), math.sin(self._frog.angle)
        forward, aside = (forward + self._pose.lunge) * self._size, aside * self._size
        x, y = self._frog.x, self._frog.y - _HOP_RISE * self._pose.height
        return x + cos * forward - sin * aside, y + sin * forward + cos * aside

    def _eyes(self, afraid: bool) -> str:
        if self._outcome:
            return "frog-eyes-dizzy" if self._outcome is Outcome.LOST else "frog-eyes-happy"
        if self._pose.is_dizzy:
            return "frog-eyes-dizzy"
        if self._pose.eyes:
            return self._pose.eyes
        if afraid:
            return "frog-eyes-afraid"
        if self._time - self._cheered < 0.55:
            return "frog-eyes-happy"
        shut = max(
            hump((self._time - self._next_blink) / _BLINK_SECONDS), hump((self._time - self._fired) / 0.16)
        )
        return "frog-eyes-shut" if shut > 0.7 else "frog-eyes-half" if shut > 0.1 else "frog-eyes"

    def _draw_sweat(self, canvas: Canvas) -> None:
        for side in (-1, 1):
            t = (self._time * 1.6 + side / 4) % 1
            x, y = self._along(30 - 18 * t, side * (46 + 26 * t))
            canvas.sprite(Layer.CREATURES, "sweat", x, y + 14 * t * t, opacity=clamp(3 - 3 * t))

    def _draw_stars(self, canvas: Canvas) -> None:
        x, y = self._along(26)
        for index in range(4):
            turn = self._time * 3.5 + index * math.tau / 4
            at = x + 52 * math.cos(turn), y + 34 * math.sin(turn)
            canvas.sprite(Layer.CREATURES, "star-bit", *at, 0.9, angle=turn, color=style.GOLD)
