"""Triple shot: the next shot is three cannonballs, which destroy what they cross."""

from collections.abc import Sequence

from frog.core.events import Event, event_class
from frog.core.state import COUNT, Kept
from frog.marbles.rules.balls import Ball, SeenBall
from frog.marbles.rules.events import Fired
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.missiles import Missile
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import SpecialShot, Sweep
from frog.rolling.rules.scoring import Combo

VOLLEY = -0.16, 0, 0.16  # Radians from the aim.


class Cannonball(Missile):
    id = sprite = "cannonball"


@event_class
class VolleyFired(Fired):
    color: None = None


class Triple(PowerUp):
    id = "triple"
    volleys = 0  # In hand.

    kept = Kept(volleys=COUNT)

    def has_shot(self, board: Board) -> bool:
        return self.volleys > 0

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        self.volleys += 1
        return ()

    def fire(self, frog: Frog, speed: float) -> SpecialShot | None:
        if not self.volleys:
            return None
        self.volleys -= 1
        return SpecialShot([Cannonball(frog.line_of_fire(turn), speed) for turn in VOLLEY], VolleyFired())

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        if not isinstance(sweep.missile, Cannonball):
            return ()
        crossed = [ball for _, ball in board.colliders.touches(sweep.start, sweep.end, sweep.near)]
        return board.destroy(crossed, self.id, Combo())
