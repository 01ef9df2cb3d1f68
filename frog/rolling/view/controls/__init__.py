"""The controls on a rolling board: the swap, and whatever the level's features add."""

from frog.engine.input.controls import AddOn, Controls
from frog.engine.input.tables import swapping
from frog.marbles.view.controls import AimingControls
from frog.rolling.features.pads import PadMount
from frog.rolling.features.rail import RailMount
from frog.rolling.features.tongue import Tongue
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.controls.hopping import Hopping
from frog.rolling.view.controls.licking import Licking
from frog.rolling.view.controls.sliding import SlidingControls


def rolling_controls(game: RollingGame) -> Controls:
    shooter, mount = game.shooter, game.shooter.mount

    def is_stunned() -> bool:
        return shooter.stunned > 0

    add_ons: list[AddOn] = [Licking()] if Tongue.applies_to(game.level) else []
    if isinstance(mount, PadMount):
        add_ons.append(Hopping(mount))
    if isinstance(mount, RailMount):
        return SlidingControls(game, mount, swapping, add_ons=add_ons, is_stuck=is_stunned)
    return AimingControls(game.frog, swapping, board=game, add_ons=add_ons, is_stuck=is_stunned)
