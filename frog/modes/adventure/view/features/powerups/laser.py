"""Laser's view."""

from frog.modes.adventure.features.powerups.laser import Laser
from frog.modes.adventure.view.features.powerups.power_up import PowerUpView


class LaserView(PowerUpView[Laser]):
    name = "Laser"
    help = "three instant shots, each of which destroys a ball."
    tint = 255, 255, 255
    icon, sound = "power-bomb", "bomb"


VIEW = LaserView
