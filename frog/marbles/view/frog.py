"""The frog: it breathes, blinks, recoils, gulps the next ball, and shows how the game is going."""

import cmath
import math
from dataclasses import dataclass
from functools import cache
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
_BLINK_SECONDS, _SQUINT_SECONDS = 0.18, 0.16
_KICK = 9  # Pixels that it recoils.
_HOP_RISE, _HOP_GROWTH = 22, 0.28
_BODIES, _CREATURES = Layer.BODIES, Layer.CREATURES  # Looking up an enum's member is slow.
# The layers of its body and of its balls. In the air it is over the chains.
_ON_THE_GROUND, _IN_THE_AIR = (_BODIES, Layer.BALLS), (_CREATURES, Layer.HELD_BALLS)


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


AT_REST = FrogPose()


class FrogFigure:
    def __init__(self, frog: Frog, color: str = "") -> None:
        """Without a `color`, it has the current player's."""
        self._frog = frog
        self._art = cache(lambda sprite: in_palette(sprite, color) if color else sprite)
        self._random = Random()
        self._time = 0.0
        self._next_blink = 1.5
        self._fired = self._loaded = self._cheered = -10.0
        self._outcome: Outcome | None = None
        self._take(AT_REST, 0)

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

    def draw(self, canvas: Canvas, loaded: Color | None, danger: float, pose: FrogPose = AT_REST) -> None:
        time, height = self._time, pose.height
        afraid = danger > _AFRAID_FROM and self._outcome is None and not pose.is_dizzy
        kick = hump(ease_out(recoil)) if (recoil := (time - self._fired) / 0.32) < 1 else 0
        self._take(pose, kick)
        breath = math.sin(time * (9 if afraid else 2.4))
        angle = self._frog.angle + math.pi / 2 + (0.025 * canvas.flicker(time * 47) if afraid else 0)

        x, y = self._middle
        size, rise = self._size, _HOP_RISE * height
        body = 1 + 0.018 * breath + 0.07 * kick - pose.stretch / 2, 1 - 0.06 * kick + pose.stretch
        left, top = x + 5 + rise / 2, y + 7 + 2 * rise
        canvas.sprite(_BODIES, "frog-shadow", left, top, angle=angle, stretch=body, opacity=1 - height / 3)
        canvas.sprite(self._layer, self._art("frog-body"), x, y, size, angle=angle, stretch=body)

        risen = (time - self._loaded - 0.05) / 0.2
        if loaded and pose.ball_size and self._outcome is None:
            forward, across = _MOUTH - _KICK * kick, size * pose.ball_size * MOUTH_BALL
            if risen < 1:
                forward, across = (
                    forward - 30 * (1 - ease_out(risen)),
                    across * (0.6 + 0.4 * overshoot(risen)),
                )
            canvas.ball(loaded, *self._along(forward), across, layer=self._ball_layer)

        head = 1 + 0.1 * hump(risen) + 0.006 * breath + pose.cheeks, body[1]
        eyes = self._eyes(afraid)
        for part in ("frog-head", eyes):
            canvas.sprite(_CREATURES, self._art(part), x, y, size, angle=angle, stretch=head)
        if eyes == "frog-eyes":
            glance = self._along(1.2 - _KICK * kick, 1.5 * math.sin(time * 0.7))
            canvas.sprite(_CREATURES, "frog-pupils", *glance, size, angle=angle, stretch=head)
        if afraid:
            self._draw_sweat(canvas)
        elif pose.is_dizzy or (self._outcome and self._outcome is Outcome.LOST):
            self._draw_stars(canvas)

    def draw_spare(self, canvas: Canvas, spare: Color | None) -> None:
        """The next ball rides in a socket on its back."""
        x, y = self._middle
        canvas.sprite(
            self._layer, self._art("frog-socket"), x, y, self._size, angle=self._frog.angle + math.pi / 2
        )
        if spare:
            size = _SPARE_BALL * self._size
            if (risen := (self._time - self._loaded - 0.05) / 0.22) < 1:
                size *= 0.3 + 0.7 * overshoot(risen)
            canvas.ball(spare, *self._along(-_KICK * self._kick - _SOCKET), size, layer=self._ball_layer)

    def draw_in_mouth(self, canvas: Canvas, sprite: str) -> None:
        """For something that is loaded in place of a ball."""
        at = self._along(_MOUTH - _KICK * self._kick)
        canvas.sprite(Layer.BODIES, "glow", *at, 1.6, color=style.GOLD, glow=True)
        canvas.sprite(Layer.BODIES, sprite, *at)

    def _take(self, pose: FrogPose, kick: float) -> None:
        """Work out what all the parts share in this frame."""
        frog, height = self._frog, pose.height
        self._pose, self._kick = pose, kick
        self._size = size = 1 + _HOP_GROWTH * height
        self._ahead = cmath.rect(size, frog.angle)
        self._origin = complex(frog.x, frog.y - _HOP_RISE * height) + pose.lunge * self._ahead
        self._middle = self._along(-_KICK * kick)
        self._layer, self._ball_layer = _IN_THE_AIR if height else _ON_THE_GROUND

    def _along(self, forward: float, aside: float = 0) -> Point:
        place = self._origin + self._ahead * (forward + aside * 1j)
        return place.real, place.imag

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
        if self._time < self._next_blink and self._time > self._fired + _SQUINT_SECONDS:
            return "frog-eyes"
        shut = max(
            hump((self._time - self._next_blink) / _BLINK_SECONDS),
            hump((self._time - self._fired) / _SQUINT_SECONDS),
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
