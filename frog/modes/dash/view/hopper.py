"""The frog as it waits, leaps, lands, gulps and turns round, and as it dances when time is up."""

import math

from frog.core.events import Event
from frog.engine.effects.easing import approach, hump, smooth
from frog.engine.render.canvas import Canvas
from frog.modes.dash.rules.events import Ate, JarTaken
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.hopper import BOTTOM_BANK, TOP_BANK, Hopper
from frog.modes.dash.view.depth import Depth

BOW_Y, BOW_SECONDS = 440, 0.6  # Where it goes when time is up, and how long that takes.
_GULP_SECONDS = 0.36
_JAR_SECONDS = 0.25
_HOP_SECONDS = 0.4
_FIDGET_SECONDS = 1.6


def drawn_y(frog: Hopper, blend: float) -> float:
    return frog.last_y + (frog.y - frog.last_y) * blend


def cheers(game: DashGame) -> int:
    """How much there is to celebrate at the end, from 0 to 3. An idle round has nothing."""
    return min(3, int(10 * game.crossings / game.level.duration))


class HopperFigure:
    def __init__(self, game: DashGame) -> None:
        self._game, self._frog = game, game.frog
        self._time = self._since_end = self._angle = 0.0
        self._landed = self._took_jar = -math.inf

    def handle(self, event: Event) -> None:
        if isinstance(event, Ate):
            self._landed = self._time
        elif isinstance(event, JarTaken):
            self._took_jar = self._time

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._game.outcome:
            self._since_end += seconds
            going_down = self._frog.y < BOW_Y and self._since_end < BOW_SECONDS
            self._angle = approach(self._angle, math.pi if going_down else 0, 16, seconds)
        elif self._frog.moving or self._time - self._landed > _GULP_SECONDS / 2:
            facing = 0 if self._frog.far_bank == TOP_BANK else math.pi
            self._angle = approach(self._angle, facing, 45 if self._frog.moving else 18, seconds)

    def draw(self, canvas: Canvas, depth: Depth, blend: float) -> None:
        x, y = self._frog.x, drawn_y(self._frog, blend)
        bowing = smooth(self._since_end / BOW_SECONDS)
        y += (BOW_Y - y) * bowing
        if self._game.outcome:
            pose, height, swell = self._dancing(canvas, self._since_end)
        else:
            pose, height, swell = self._leaping(y) if self._frog.moving else self._sitting()
        size = 1 + 0.4 * bowing + 0.14 * height + swell + 0.015 * math.sin(self._time * 3)
        shadow = x + 3 + 9 * height, y + 4 + 12 * height
        canvas.sprite(depth.ground, "hopper-shadow", *shadow, 1 + 0.4 * bowing, angle=self._angle)
        canvas.sprite(depth.creatures, f"hopper-{pose}", x, y, size, angle=self._angle)

    def _leaping(self, y: float) -> tuple[str, float, float]:
        """Its pose, its height, and how much it swells."""
        crossed = 1 - abs(self._frog.far_bank - y) / (BOTTOM_BANK - TOP_BANK)
        pose = "crouch" if crossed < 0.04 or crossed > 0.94 else "leap" if crossed < 0.55 else "glide"
        return pose, hump(crossed), 0.22 * hump((self._time - self._took_jar) / _JAR_SECONDS)

    def _sitting(self) -> tuple[str, float, float]:
        if (gulp := (self._time - self._landed) / _GULP_SECONDS) < 1:
            return "gulp", 0, 0.18 * hump(gulp) + 0.06 * hump(gulp * 2 % 1)
        if not self._game.started and (fidget := self._time % _FIDGET_SECONDS / 0.5) < 1:
            return "crouch", 0, 0.07 * hump(fidget * 2 % 1)
        return "blink" if self._time % 2.7 < 0.13 else "sit", 0, 0

    def _dancing(self, canvas: Canvas, since_end: float) -> tuple[str, float, float]:
        """It leaps to the middle of the lawn, and hops for joy there."""
        if (share := since_end / BOW_SECONDS) < 1:
            return "leap" if share < 0.55 else "glide", hump(share), 0.25 * hump(share)
        hops = (since_end - BOW_SECONDS) / _HOP_SECONDS
        if hops >= cheers(self._game) or canvas.settings.reduced_motion:
            return "blink" if cheers(self._game) and since_end % 2.4 < 1.8 else "sit", 0, 0
        height = hump(hops % 1)
        return "glide" if height > 0.45 else "gulp", height, 0.2 * height
