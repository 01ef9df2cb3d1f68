"""A cat catches the frog: everything stops, it pounces, and it keeps the frog under its paws."""

import math

from frog.core.geometry import HEIGHT, HUD_HEIGHT
from frog.engine.effects.easing import ease_out, hump, smooth
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.modes.dash.cats import cat_for
from frog.modes.dash.rules.hopper import TOP_BANK, Hopper
from frog.modes.dash.rules.lanes import Runner

HIT_STOP = 0.18  # Seconds for which nothing moves.
POUNCE_SECONDS = 0.42  # The "caught" sound has its thud at the end of these two.
_CAT_ABOVE = 72  # From the pinned frog's center to the cat's.
_ABOVE, _BELOW, _WIDE = 148, 46, 130  # The room that the two take, around the frog.
_GLOAT_SECONDS = 0.8


class Catch:
    def __init__(self, frog: Hopper, cat: Runner) -> None:
        self._runner, self._cat = cat, cat_for(cat.number)
        self._met = frog.x, frog.y
        self._heading = 0 if frog.far_bank == TOP_BANK else math.pi
        # Near a bank they tumble onto the lawn, clear of the HUD and of the board's edge.
        self.rest = frog.x, min(HEIGHT - _BELOW - 40, max(HUD_HEIGHT + _ABOVE + 8, frog.y))

    @property
    def box(self) -> Box:
        """Where the two end up."""
        return Box(self.rest[0], self.rest[1] + (_BELOW - _ABOVE) / 2, _WIDE, _ABOVE + _BELOW)

    def draw(self, canvas: Canvas, age: float) -> None:
        """`age` is the seconds since the hit-stop ended."""
        box, light = self.box, smooth(age / POUNCE_SECONDS)
        canvas.sprite(
            Layer.GROUND, "glow", box.x, box.y, 5, color=style.CREAM, opacity=0.4 * light, glow=True
        )
        if age < POUNCE_SECONDS:
            self._draw_pounce(canvas, age / POUNCE_SECONDS)
        else:
            self._draw_hold(canvas, age - POUNCE_SECONDS)

    def _draw_pounce(self, canvas: Canvas, share: float) -> None:
        (x, met_y), cat, calm = self._met, self._runner, canvas.settings.reduced_motion
        if share < 0.3 and not calm:
            burst = (x + cat.x) / 2, (met_y + cat.y) / 2
            canvas.sprite(Layer.GROUND, "hopper-impact", *burst, 1.1 + share, opacity=1 - share / 0.3)

        fallen = ease_out(share)
        y = met_y + (self.rest[1] - met_y) * fallen
        angle = (self._heading + (0 if calm else math.tau)) * (1 - fallen)
        canvas.sprite(Layer.GROUND, "hopper-shadow", x + 4, y + 6, angle=angle)
        pose = "hopper-dizzy" if share else "hopper-glide"
        canvas.sprite(Layer.CREATURES, pose, x, y, 1.15, angle=angle)

        # It springs up and back, turns in the air, and comes down on the frog from above.
        way, flown, height = math.copysign(1, cat.speed), smooth(share), hump(share**1.4)
        x = cat.x + (x - cat.x) * flown - 36 * way * height
        y = cat.y + (self.rest[1] - _CAT_ABOVE - cat.y) * flown
        size, angle = 1.1 + 0.2 * flown + (0 if calm else 0.6 * height), way * math.pi / 2 * flown
        shadow = x + 4 + 16 * height, y + 6 + 20 * height
        canvas.sprite(Layer.GROUND, "cat-shadow", *shadow, 1.2, angle=angle, stretch=(way, self._cat.girth))
        sprite = self._cat.sprite("pounce")
        canvas.sprite(Layer.CREATURES, sprite, x, y - 20 * height, size, angle=angle, stretch=(way, 1))

    def _draw_hold(self, canvas: Canvas, age: float) -> None:
        (x, y), cat = self.rest, self._cat
        squash = 0.22 * math.exp(-7 * age) * canvas.flicker(math.pi / 2 + 22 * age)
        wriggle = 0.07 * canvas.flicker(18 * age) * hump(age % (2 * _GLOAT_SECONDS) / 0.5)
        canvas.sprite(Layer.GROUND, "hopper-shadow", x + 3, y + 4, 1.15)
        canvas.sprite(Layer.CREATURES, "hopper-dizzy", x, y, 1.15 + squash, angle=wriggle)
        above = y - _CAT_ABOVE
        canvas.sprite(
            Layer.GROUND, "cat-shadow", x + 4, above + 6, 1.3, angle=math.pi / 2, stretch=(0.9, cat.girth)
        )
        sprite = cat.sprite(f"hold-{int(age / _GLOAT_SECONDS) % 2}")
        breath = 1 + 0.015 * math.sin(4 * age)
        canvas.sprite(Layer.CREATURES, sprite, x, above, stretch=(breath + squash, 1 - squash))
        for index in range(3):
            turn = 3 * age + index * math.tau / 3
            at = x + 50 * math.cos(turn), y - 8 + 20 * math.sin(turn)
            layer = Layer.CREATURES if math.sin(turn) > 0 else Layer.GROUND
            canvas.sprite(layer, "star-bit", *at, 0.8, angle=turn, color=style.GOLD)
