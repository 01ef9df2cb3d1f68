"""Challenge's part of the HUD: the multiplier, the way to the target and the ace, and the clock."""

import math

from frog.core.formatting import format_clock
from frog.core.geometry import Point, clamp
from frog.engine.effects.easing import approach, hump, smooth
from frog.engine.effects.effects import RING, STARS, TWINKLES
from frog.engine.effects.particles import Particles
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.challenge import MOST_MULTIPLIER
from frog.modes.adventure.objectives.timed import LAST_SECONDS, Timed
from frog.modes.adventure.rules.game import AdventureGame

_SEAL = 572, hud.ROW
_BAR = Box(684, hud.ROW + 11, 156, 16)
_CLOCK_X = 812
_FLIGHT_SECONDS, _SWELL_SECONDS = 0.55, 0.4
_LOW_SECONDS = 30


def draw_seal(canvas: Canvas, multiplier: int, x: float, y: float, size: float, opacity: float = 1) -> None:
    canvas.sprite(Layer.TOP, "challenge-seal", x, y, size, opacity=opacity)
    canvas.text(f"x{multiplier}", x, y - size, 25, style.WHITE, scale=size, opacity=opacity)


class Scoreboard:
    def __init__(self, game: AdventureGame) -> None:
        assert isinstance(game.objective, Timed)
        self._game, self._timed = game, game.objective
        self._progress = self._timed.progress(game)
        self._shown = game.multiplier  # It rises as the popped ball's seal arrives.
        self._seal_from: Point | None = None
        self._since_sent = self._since_raised = math.inf
        self._sparks = Particles()
        self._time = 0.0

    def send_seal(self, start: Point) -> None:
        self._seal_from, self._since_sent = start, 0

    def cheer(self, is_ace: bool) -> None:
        self._burst(self._on_the_bar(1 if is_ace else self._target_share))

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._since_sent += seconds
        self._since_raised += seconds
        self._progress = approach(self._progress, self._timed.progress(self._game), 6, seconds)
        self._sparks.update(seconds)
        if self._seal_from and self._since_sent >= _FLIGHT_SECONDS:
            self._seal_from, self._shown, self._since_raised = None, self._game.multiplier, 0
            self._burst(_SEAL)

    def draw(self, canvas: Canvas, _room: Box) -> None:
        caption = self._timed.caption(self._game)
        canvas.draw_cached(self._draw_goals, round(self._progress, 3), self._timed.beaten, caption)
        self._draw_clock(canvas)
        if self._shown == MOST_MULTIPLIER:
            glow = 1.5 + 0.2 * canvas.flicker(self._time * 5)
            canvas.sprite(Layer.TOP, "glow", *_SEAL, glow, color=style.GOLD, glow=True)
        draw_seal(canvas, self._shown, *_SEAL, 0.92 + 0.3 * hump(self._since_raised / _SWELL_SECONDS))

    def draw_flourishes(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)
        if self._seal_from and not canvas.settings.reduced_motion:
            part = self._since_sent / _FLIGHT_SECONDS
            x, y = (
                start + (end - start) * smooth(part)
                for start, end in zip(self._seal_from, _SEAL, strict=True)
            )
            draw_seal(canvas, self._game.multiplier, x, y, 0.8 + 0.6 * hump(part))

    @property
    def _target_share(self) -> float:
        return self._timed.goals.target / self._timed.goals.ace

    def _on_the_bar(self, share: float) -> Point:
        return _BAR.x + (_BAR.width - _BAR.height) * (share - 0.5) + _BAR.height / 4, _BAR.y

    def _burst(self, at: Point) -> None:
        for spray in (RING, STARS, STARS, TWINKLES):
            self._sparks.emit(spray, *at, style.GOLD, 1.1)

    def _draw_goals(self, canvas: Canvas, progress: float, beaten: int, caption: str) -> None:
        plates.bar(canvas, _BAR, progress, (style.SKY, style.LEAF, style.GOLD)[beaten])
        canvas.sprite(Layer.TOP, "challenge-target", *self._on_the_bar(self._target_share), 0.34)
        canvas.sprite(Layer.TOP, "star" if beaten > 1 else "star-empty", *self._on_the_bar(1), 0.25)
        size, color = fonts.size_to_fit(caption, 17, _BAR.width), style.GOLD if beaten > 1 else style.CREAM
        canvas.text(caption, _BAR.x, hud.ROW - 9, size, color, room=_BAR.width)

    def _draw_clock(self, canvas: Canvas) -> None:
        """In the last seconds it beats, with the sound."""
        left = self._timed.seconds_left(self._game)
        beats = 0 < left <= LAST_SECONDS and not (canvas.settings.reduced_motion or self._game.doomed)
        beat = clamp(2 * (left % 1) - 1) if beats else 0
        if beat:
            canvas.sprite(
                Layer.TOP, "glow", _CLOCK_X, hud.ROW, 1.6, color=style.ALARM, opacity=beat, glow=True
            )
        color = style.CREAM if left > _LOW_SECONDS else style.GOLD if left > LAST_SECONDS else style.ROSE
        canvas.number(format_clock(math.ceil(left)), _CLOCK_X, hud.ROW - 1, 27, color, scale=1 + 0.25 * beat)
