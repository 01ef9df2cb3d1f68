"""Slow's view."""

from frog.core.messages import tr
from frog.rolling.features.powerups.slow import Slow
from frog.rolling.view.features.powerups.power_up import TimedPowerUpView


class SlowView(TimedPowerUpView[Slow]):
    name = tr("Slow")
    help = tr("a quarter of the speed, for a while.")
    tint = 120, 200, 255
    icon, sound = "power-slow", "slow"


VIEW = SlowView
