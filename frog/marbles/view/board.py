"""What moves on a board before any ball does: wildlife, the opening spark, the glow of danger."""

from collections.abc import Iterator

from frog.core.geometry import Point
from frog.engine.effects.easing import smooth
from frog.engine.effects.effects import Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.track import Track
from frog.marbles.view.wildlife import draw_wildlife

_SPARK_SECONDS = 1.3
_SPARK_DUST = Spray("sparkle", 2, speed=70, life=0.55, scale=(0.85, 0.15), spin=4, glow=True)


class AnimatedBoard:
    def __init__(self, level: MarbleLevel, effects: Effects, has_spark: bool = True) -> None:
        self._level = level
        self._effects = effects
        self._time = self._dust_due = 0.0 if has_spark else _SPARK_SECONDS

    def update(self, seconds: float) -> None:
        self._time += seconds
        while self._dust_due < min(self._time, _SPARK_SECONDS):
            for at in self._sparks(self._dust_due):
                self._effects.emit(_SPARK_DUST, *at, style.GOLD)
            self._dust_due += 1 / 70

    def draw(self, canvas: Canvas) -> None:
        canvas.board(self._level)
        if not canvas.backdrop.is_picture:
            draw_wildlife(canvas, self._level.theme, self._time)
        if self._time < _SPARK_SECONDS:
            size = self._level.ball_size / USUAL_BALL
            for x, y in self._sparks(self._time):
                canvas.sprite(Layer.CREATURES, "glow", x, y, 1.6 * size, color=style.GOLD, glow=True)
                canvas.sprite(Layer.CREATURES, "sparkle", x, y, 1.8 * size, angle=self._time * 5, glow=True)

    def draw_danger(self, canvas: Canvas, track: Track, end: float, danger: float) -> None:
        """The last stretch before `end` throbs red, faster and brighter as the danger grows."""
        if danger <= 0:
            return
        course = self._level.course
        for back in range(6):
            if course.hides(course.tracks.index(track), distance := end - back * 0.9):
                continue  # It would light up what lies over the track.
            throb = 0.7 + 0.3 * canvas.flicker(self._time * (11 if danger > 0.6 else 6) + back * 0.7)
            opacity = min(1, 0.3 + danger) * throb * (1 - back / 7)
            x, y = track.point(distance)
            size = 2.3 * track.ball_size / USUAL_BALL
            canvas.sprite(Layer.GROUND, "glow", x, y, size, color=style.ALARM, opacity=opacity, glow=True)

    def _sparks(self, time: float) -> Iterator[Point]:
        """One runs down each track, and goes out of sight where a ball would."""
        course, part = self._level.course, smooth(0.15 + 0.85 * time / _SPARK_SECONDS)
        for index, track in enumerate(course.tracks):
            if not course.hides(index, part * track.length):
                yield track.point(part * track.length)
