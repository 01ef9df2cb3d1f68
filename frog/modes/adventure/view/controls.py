"""Adventure's controls: the swap, and whatever the level's features add."""

from frog.engine.input.controls import Controls
from frog.engine.input.defaults import SWAPPING
from frog.marbles.view.controls import AimingControls
from frog.modes.adventure.rules.game import AdventureGame


def adventure_controls(game: AdventureGame) -> Controls:
    return AimingControls(game.frog, SWAPPING)
