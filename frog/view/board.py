"""What moves on a board before any ball does: fish, ripples, the opening spark, the glow of danger."""

import math

from frog.rules.level import MarbleLevel
from frog.rules.track import Track
from frog.view import theme
from frog.view.canvas import Canvas, Layer
from frog.view.easing import ease_out, hump, smooth
from frog.view.effects import USUAL_BALL, Effects
from frog.view.particles import Spray

_SPARK_SECONDS = 1.3
_SPARK_DUST = Spray("sparkle", 2, speed=70, life=0.55, scale=(0.85, 0.15), spin=4, glow=True)
_UNDER_WATER = (150, 205, 205)


class LivingBoard:
    def __init__(self, level: MarbleLevel, effects: Effects) -> None:
        self._level = level
        self._effects = effects
        self._time = 0.0
        self._dust_due = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds
        while self._dust_due < min(self._time, _SPARK_SECONDS):
            for track in self._level.course.tracks:
                self._effects.emit(_SPARK_DUST, *track.point(_spark_at(track, self._dust_due)), theme.GOLD)
            self._dust_due += 1 / 70

    def draw(self, canvas: Canvas) -> None:
        canvas.board(self._level)
        for index, pool in enumerate(canvas.backdrop.open_water):
            self._draw_fish(canvas, index, *pool)
            self._draw_ripple(canvas, index, *pool)
        if self._time < _SPARK_SECONDS:
            for track in self._level.course.tracks:
                x, y = track.point(_spark_at(track, self._time))
                size = track.ball_size / USUAL_BALL
                canvas.sprite(Layer.CREATURES, "glow", x, y, 1.6 * size, color=theme.GOLD, glow=True)
                canvas.sprite(Layer.CREATURES, "sparkle", x, y, 1.8 * size, angle=self._time * 5, glow=True)

    def draw_danger(self, canvas: Canvas, track: Track, end: float, danger: float) -> None:
        """The last stretch before `end` throbs red, faster and brighter as the danger grows."""
        if danger <= 0:
            return
        for back in range(6):
            throb = 0.7 + 0.3 * math.sin(self._time * (11 if danger > 0.6 else 6) + back * 0.7)
            opacity = min(1, 0.3 + danger) * throb * (1 - back / 7)
            x, y = track.point(end - back * 0.9)
            size = 2.3 * track.ball_size / USUAL_BALL
            canvas.sprite(Layer.GROUND, "glow", x, y, size, color=theme.ALARM, opacity=opacity, glow=True)

    def _draw_fish(self, canvas: Canvas, index: int, x: float, y: float, radius: float) -> None:
        way = 1 if index % 2 else -1
        size = min(0.85, radius / 100)
        orbit = radius - 34 * size
        turn = way * (self._time + 0.9 * math.sin(self._time * 0.6 + index)) * 20 / orbit + index * 2.4
        x, y = x + orbit * math.cos(turn), y + orbit * math.sin(turn)
        sway = math.sin(self._time * 4 + index)
        heading = turn + way * (math.pi / 2 + 24 * size / orbit)
        for part, angle in (
            ("koi-tail", heading - way * 0.35 + 0.35 * sway),
            ("koi-body", heading - 0.05 * sway),
        ):
            canvas.sprite(Layer.GROUND, part, x, y, size, angle=angle, color=_UNDER_WATER, opacity=0.62)

    def _draw_ripple(self, canvas: Canvas, index: int, x: float, y: float, radius: float) -> None:
        count, t = divmod(self._time / 5 + index * 0.37, 1)
        x, y = x + radius * 0.4 * math.cos(count * 2.4), y + radius * 0.4 * math.sin(count * 2.4)
        for lag in (0, 0.09):
            if strength := hump(math.sqrt(max(0, t - lag) * 2)):
                size = 0.65 * ease_out((t - lag) * 1.5)
                canvas.sprite(
                    Layer.GROUND, "ring", x, y, size, color=theme.FOAM, opacity=0.2 * strength, glow=True
                )


def _spark_at(track: Track, time: float) -> float:
    return track.length * smooth(0.15 + 0.85 * time / _SPARK_SECONDS)
