"""Reverse: rolls the chain back, whatever else is slowing it."""

from frog.core.game import steps
from frog.rolling.features.powerups.power_up import TimedPowerUp


class Reverse(TimedPowerUp):
    id = "reverse"
    duration = steps(3)

    def chain_pace(self, pace: float) -> float:
        return -1 if self.steps_left else pace
