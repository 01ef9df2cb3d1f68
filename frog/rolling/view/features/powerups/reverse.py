"""Reverse's view."""

from frog.core.messages import tr
from frog.rolling.features.powerups.reverse import Reverse
from frog.rolling.view.features.powerups.power_up import TimedPowerUpView


class ReverseView(TimedPowerUpView[Reverse]):
    name = tr("Reverse")
    help = tr("rolls the chain back.")
    tint = 220, 140, 255
    icon, sound = "power-reverse", "reverse"


VIEW = ReverseView
