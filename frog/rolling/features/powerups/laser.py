"""Laser: three instant shots, each of which destroys the first ball in line."""

from collections.abc import Sequence

from frog.core.events import Event, event_class
from frog.core.geometry import Point
from frog.core.state import COUNT, Kept
from frog.marbles.rules.balls import Ball, SeenBall
from frog.marbles.rules.events import Fired
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.missiles import Missile
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import SpecialShot, Sweep
from frog.rolling.rules.scoring import Combo

LASER_SHOTS = 3


class Beam(Missile):
    girth = 0.3
    is_instant = True


@event_class
class LaserFired(Fired):
    color: None = None


@event_class
class Beamed(Event):
    kind = "beamed"
    points: tuple[Point, ...]  # From the mouth, by each rebound, to where it ended.


class Laser(PowerUp):
    id = "laser"
    by_default = False

    shots = 0  # In hand.
    _beam: Beam | None = None

    kept = Kept(shots=COUNT)

    def has_shot(self, board: Board) -> bool:
        return self.shots > 0

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        self.shots += LASER_SHOTS
        return ()

    def fire(self, frog: Frog, speed: float) -> SpecialShot | None:
        if not self.shots:
            return None
        self.shots -= 1
        self._beam = Beam(frog.line_of_fire(girth=Beam.girth), speed)
        return SpecialShot([self._beam], LaserFired())

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        if sweep.missile is not self._beam:
            return ()
        if not (hit := board.colliders.first_hit(sweep.start, sweep.end, sweep.near, Beam.girth)):
            return ()
        sweep.stop(hit.center)
        return board.destroy([hit.ball], self.id, Combo())

    def step(self, board: Board) -> Sequence[Event]:
        if not (beam := self._beam):
            return ()
        self._beam = None
        corners = [leg.origin for leg in beam.legs[: beam.rebounds + 1]]
        return [Beamed((*corners, beam.point(beam.flown)))]
