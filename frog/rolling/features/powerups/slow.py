"""Slow: a quarter of the chain's speed."""

from frog.core.game import steps
from frog.rolling.features.powerups.power_up import TimedPowerUp


class Slow(TimedPowerUp):
    id = "slow"
    duration = steps(8)

    def chain_pace(self, pace: float) -> float:
        return pace / 4 if self.steps_left else pace
