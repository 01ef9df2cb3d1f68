"""Adventure's controls: the swap, and whatever the level's features add."""

from frog.engine.input.controls import AddOn, Controls
from frog.engine.input.tables import swapping
from frog.marbles.view.controls import AimingControls
from frog.modes.adventure.features.pads import PadMount
from frog.modes.adventure.features.rail import RailMount
from frog.modes.adventure.features.tongue import Tongue
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.controls.hopping import Hopping
from frog.modes.adventure.view.controls.licking import Licking
from frog.modes.adventure.view.controls.sliding import SlidingControls


def adventure_controls(game: AdventureGame) -> Controls:
    shooter, mount = game.shooter, game.shooter.mount

    def is_stunned() -> bool:
        return shooter.stunned > 0

    add_ons: list[AddOn] = [Licking()] if Tongue.applies_to(game.level) else []
    if isinstance(mount, PadMount):
        add_ons.append(Hopping(mount))
    if isinstance(mount, RailMount):
        return SlidingControls(game, mount, swapping, add_ons=add_ons, is_stuck=is_stunned)
    return AimingControls(game.frog, swapping, board=game, add_ons=add_ons, is_stuck=is_stunned)
