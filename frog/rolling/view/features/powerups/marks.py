"""The badges on balls that bear a power-up."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar

import numpy as np

from frog.core.game import STEP
from frog.core.geometry import HUD_HEIGHT, Point, on_board
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import USUAL_BALL, Ball
from frog.marbles.rules.track import Track
from frog.marbles.view.balls import between_steps
from frog.rolling.features import FEATURES
from frog.rolling.features.powerups.marks import MARK_STEPS, Marks
from frog.rolling.features.powerups.power_up import PowerAppeared, PowerFired
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView, Timer, presence, view_class
from frog.rolling.view.features.powerups.power_up import PowerUpView

_BADGE, _BADGE_ART = 46, 38  # Diameters in pixels. A badge doesn't shrink with small balls.
_BADGE_OUT = 15  # From the ball's rim to the badge's middle.
_SOON = 0.3  # Seconds for which a ball is taken to keep the speed that it has.


@cache
def power_view(power: str) -> Any:
    return view_class(next(feature for feature in FEATURES if feature.id == power))


class MarksView(FeatureView[Marks]):
    art = ("power",)
    cues: ClassVar[CueTable] = {
        PowerAppeared: "power-appears",
        PowerFired: lambda fired: [Cue(power_view(fired.power).sound)],
    }

    def __init__(self, feature: Marks, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        level = game.level
        self._sides = [_far_side(track, level.frog) for track in level.course.tracks]

    def draw(self, canvas: Canvas, blend: float) -> None:
        course = self.game.level.course
        for ball, steps_left in self._marked.items():
            if ball.power and not course.hides(ball.track, ball.distance):
                self._draw_badge(canvas, power_view(ball.power), *self._places(ball, blend), steps_left)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        level, boxes = self.game.level, []
        for ball in self._marked:
            usual = min(2, seconds) * level.top_speed
            soon = 2 * min(_SOON, seconds) * abs(ball.distance - ball.last_distance) / STEP
            side = _BADGE + max(usual, soon) * level.ball_size
            boxes.append(Box(*self._places(ball, 1)[1], side, side))
        return boxes

    def timers(self) -> Sequence[Timer]:
        if not self.feature.marked:
            return ()
        marks = ((power_view(ball.power), left) for ball, left in self._marked.items())
        return [Timer(power.icon, power.tint, left / MARK_STEPS, False, order=2) for power, left in marks]

    @property
    def _marked(self) -> dict[Ball, int]:
        """None once the game is over, since it may have ended by taking the balls away."""
        return {} if self.game.outcome else self.feature.marked

    def _places(self, ball: Ball, blend: float) -> tuple[Point, Point]:
        """The ball's, and its badge's: beside the track, away from the frog if there is room."""
        level = self.game.level
        distance, (x, y) = between_steps(level.course, ball, blend)
        angle = level.course.tracks[ball.track].heading(distance, window=1) + self._sides[ball.track]
        reach = level.ball_size / 2 + _BADGE_OUT
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        if not on_board(x + across, y + down, -_BADGE / 2) or y + down < min(y, HUD_HEIGHT + _BADGE / 3):
            across, down = -across, -down
        return (x, y), (x + across, y + down)

    def _draw_badge(
        self, canvas: Canvas, power: type[PowerUpView[Any]], ball: Point, badge: Point, steps_left: int
    ) -> None:
        size, opacity = presence(canvas, MARK_STEPS, steps_left)
        halo, throb = size * self.game.level.ball_size / USUAL_BALL, canvas.flicker(self.time * 5)
        canvas.sprite(Layer.GROUND, "glow", *ball, (2 + 0.2 * throb) * halo, color=power.tint, glow=True)
        canvas.sprite(
            Layer.CREATURES, "ring", *ball, 0.42 * halo, color=power.tint, opacity=opacity, glow=True
        )
        size *= _BADGE / _BADGE_ART * (1 + 0.04 * throb)
        canvas.sprite(Layer.CREATURES, power.icon, *badge, size, opacity=opacity)


def _far_side(track: Track, frog: Point) -> float:
    """The turn from a track's heading to the side that mostly faces away from the frog."""
    places = track.samples @ (1, 1j) - complex(*frog)
    return math.copysign(math.pi / 2, -np.angle(places[1:] * places[:-1].conj()).sum())


VIEW = MarksView
