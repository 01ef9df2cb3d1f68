"""Accuracy's guide, which reaches to where a shot would land."""

from frog.core.messages import tr
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.view import balls
from frog.marbles.view.colors import bright
from frog.rolling.features.powerups.accuracy import Accuracy
from frog.rolling.view.features.powerups.power_up import TimedPowerUpView
from frog.rolling.view.sight import flight, sight


class AccuracyView(TimedPowerUpView[Accuracy]):
    name = tr("Accuracy")
    help = tr("fast shots, and a guide to where they land.")
    tint = 140, 240, 120
    icon, sound = "power-accuracy", "accuracy"

    def draw_guide(self, canvas: Canvas) -> bool:
        frog, loaded = self.game.frog, self.game.loaded
        if not (loaded and self.feature.steps_left):
            return False
        legs = flight(self.game)
        reach, struck = sight(self.game, legs)
        balls.draw_guide(canvas, frog, bright(loaded), self.time, reach + 10, legs=legs)
        if struck:
            at, size = next(leg for leg in legs if reach <= leg.end).point(reach), self.game.level.ball_size
            canvas.ball(loaded, *at, size, layer=Layer.HELD_BALLS, opacity=0.5)
        return True


VIEW = AccuracyView
