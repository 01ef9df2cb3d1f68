"""Wild's view."""

from frog.modes.adventure.features.powerups.wild import Wild
from frog.modes.adventure.view.features.powerups.power_up import PowerUpView


class WildView(PowerUpView[Wild]):
    name = "Wild"
    help = "your next ball matches any color."
    tint = 255, 255, 255
    icon, sound = "power-bomb", "bomb"


VIEW = WildView
