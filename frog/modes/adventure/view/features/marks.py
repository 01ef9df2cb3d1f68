"""The badges on balls that bear a power-up."""

from collections.abc import Sequence
from typing import Any, ClassVar

from frog.core.geometry import Point
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.view.balls import between_steps
from frog.modes.adventure.features.marks import MARK_STEPS, Marks
from frog.modes.adventure.features.power_up import PowerAppeared, PowerFired
from frog.modes.adventure.view.feature import FeatureView, Timer, presence, view_class
from frog.modes.adventure.view.features.power_up import PowerUpView


class MarksView(FeatureView[Marks]):
    art = ("power",)
    cues: ClassVar[CueTable] = {
        PowerAppeared: "power-appears",
        PowerFired: lambda fired: [Cue(view_class(fired.power).sound)],
    }

    def draw(self, canvas: Canvas, blend: float) -> None:
        course = self.game.level.course
        for ball, steps_left in self.feature.marked.items():
            if ball.power and not course.hides(ball.track, ball.distance):
                _, at = between_steps(course, ball, blend)
                self._draw_badge(canvas, view_class(ball.power), at, steps_left)

    def timers(self) -> Sequence[Timer]:
        marks = ((view_class(ball.power), left) for ball, left in self.feature.marked.items())
        return [Timer(power.icon, power.tint, left / MARK_STEPS, False, order=2) for power, left in marks]

    def _draw_badge(self, canvas: Canvas, power: type[PowerUpView[Any]], at: Point, steps_left: int) -> None:
        """It sits to one side, so that the ball's color and symbol still show."""
        scale = self.game.level.ball_size / USUAL_BALL
        size, opacity = presence(canvas, MARK_STEPS, steps_left)
        size *= scale
        throb = canvas.flicker(self.time * 5)
        canvas.sprite(Layer.GROUND, "glow", *at, (2 + 0.2 * throb) * size, color=power.tint, glow=True)
        canvas.sprite(Layer.CREATURES, "ring", *at, 0.42 * size, color=power.tint, opacity=opacity, glow=True)
        x, y = at[0] + 14 * scale, at[1] - 16 * scale
        canvas.sprite(Layer.CREATURES, power.icon, x, y, (0.95 + 0.05 * throb) * size, opacity=opacity)


VIEW = MarksView
