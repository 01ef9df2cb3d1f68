"""Paint's view."""

from frog.modes.adventure.features.powerups.paint import Paint
from frog.modes.adventure.view.features.powerups.power_up import PowerUpView


class PaintView(PowerUpView[Paint]):
    name = "Paint"
    help = "your next shot colors the balls around it."
    tint = 255, 255, 255
    icon, sound = "power-bomb", "bomb"


VIEW = PaintView
