"""The end of a boss fight or a Challenge: a firework, and the balls that are left burst in turn."""

from collections.abc import Sequence

from frog.core.geometry import GOLDEN_ANGLE, Point, ahead, clamp
from frog.engine.effects.effects import RING, STARS, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import SeenBall
from frog.marbles.view import bursts
from frog.marbles.view.skins import skin_name

FINALE_SECONDS = 3.2  # For which the board should be left to itself.
_FIRST_BURST, _LAST_BURST = 0.6, 2.4
_SWELL_SECONDS = 0.2
_BLASTS, _BLAST_SECONDS = 7, 0.13


class Finale:
    def __init__(self, balls: Sequence[SeenBall], origin: Point, ball_size: float, effects: Effects) -> None:
        self._origin, self._ball_size, self._effects = origin, ball_size, effects
        seen = [ball for ball in balls if not ball.hidden]
        pause = (_LAST_BURST - _FIRST_BURST) / max(1, len(seen) - 1)
        # With the time of its burst. The head of the chain is last in the list, and goes first.
        self._waiting = [(_LAST_BURST - pause * index, ball) for index, ball in enumerate(seen)]
        self._time, self._blasts = 0.0, 0

    def update(self, seconds: float) -> None:
        self._time += seconds
        while self._blasts < min(_BLASTS, self._time / _BLAST_SECONDS):
            self._blasts += 1
            at = ahead(self._origin, self._blasts * GOLDEN_ANGLE, 62)
            for spray in (RING, STARS):
                self._effects.particles.emit(spray, *at, style.GOLD, 1.3)
        while self._waiting and self._waiting[-1][0] <= self._time:
            bursts.pop(self._effects, self._waiting.pop()[1], combo=0)

    def keep_clear(self) -> list[Box]:
        return [Box(ball.x, ball.y, self._ball_size, self._ball_size) for _, ball in self._waiting]

    def draw(self, canvas: Canvas) -> None:
        for due, ball in self._waiting:
            swell = clamp(1 - (due - self._time) / _SWELL_SECONDS)
            flash = 0 if canvas.settings.reduced_motion else 0.6 * swell
            x = ball.x + 1.5 * canvas.flicker(self._time * 45 + due * 90)
            canvas.ball(skin_name(ball), x, ball.y, self._ball_size * (1 + 0.25 * swell), flash=flash)
