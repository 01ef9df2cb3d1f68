"""Accuracy: faster shots."""

from frog.core.game import steps
from frog.rolling.features.powerups.power_up import TimedPowerUp


class Accuracy(TimedPowerUp):
    id = "accuracy"
    duration = steps(20)

    def shot_pace(self, pace: float) -> float:
        return 2.5 * pace if self.steps_left else pace
