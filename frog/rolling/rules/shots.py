"""Everything in the air, from the frog's mouth to wherever it ends."""

import math
from collections.abc import Iterator

from frog.core.events import Event
from frog.core.state import Kept, ListOf, require
from frog.marbles.rules.balls import Ball
from frog.marbles.rules.events import Burst, Missed
from frog.marbles.rules.missiles import Missile, Shot
from frog.rolling.rules.board import Board
from frog.rolling.rules.events import GapPassed
from frog.rolling.rules.feature import Sweep, overriding
from frog.rolling.rules.flight import FLIGHT, Flight


class Shots:
    kept = Kept(flights=ListOf(FLIGHT, most=200).at("_flights"))

    def __init__(self, board: Board) -> None:
        self._board, self._level = board, board.level
        self._sweeping = overriding(board.features, "sweep")
        self._flights: list[Flight] = []

    def restored(self, _game: object) -> None:
        require(len(set(self.flying)) == len(self._flights), "a missile is in the air twice")

    @property
    def flying(self) -> list[Missile]:
        return [flight.missile for flight in self._flights]

    def launch(self, missile: Missile) -> None:
        self._flights.append(Flight(missile, self._level.course))

    def step(self) -> list[Event]:
        """The oldest moves first, and each meets the board as those before it left it."""
        if not self._flights:
            return []
        happened: list[Event] = []
        for flight in self._flights:
            happened += self._fly(flight)
            while flight.missile.is_instant and not flight.missile.spent:
                happened += self._fly(flight)
        self._flights = [flight for flight in self._flights if not flight.missile.spent]
        return happened

    def drift(self) -> None:
        """After the game, what is still in the air flies on and touches nothing."""
        for missile in self.flying:
            missile.fly()
        self._flights = [f for f in self._flights if not self._has_ended(f.missile)]

    def _has_ended(self, missile: Missile) -> bool:
        return missile.is_blocked or missile.is_gone(self._level.ball_size)

    def _fly(self, flight: Flight) -> Iterator[Event]:
        missile = flight.missile
        flown = missile.flown
        for start, end in missile.fly():
            near = flight.balls_near(self._board.chains, missile.last_flown, missile.flown)
            yield from self._sweep(flight, Sweep(missile, start, end, flown, near))
            if missile.spent:
                break
            flown += math.dist(start, end)
        if len(missile.legs) > 1:
            yield from flight.pass_corners()
        if not missile.spent and self._has_ended(missile):
            missile.spent = True
            yield from self._miss(missile)

    def _miss(self, missile: Missile) -> Iterator[Event]:
        at, color = missile.point(missile.flown), missile.color if isinstance(missile, Shot) else None
        if color:
            self._board.streak = 0
        if missile.is_blocked and missile.hurts:
            yield Burst(*at, color)
        elif color:
            yield Missed(*at)

    def _sweep(self, flight: Flight, sweep: Sweep) -> Iterator[Event]:
        board, missile = self._board, flight.missile
        if isinstance(missile, Shot):
            if sweep.near and (hit := board.colliders.first_hit(sweep.start, sweep.end, sweep.near)):
                sweep.stop(hit.center)
                ball = Ball(missile.color, 0)
                yield board.land(ball, hit, flight.combo_at(hit.ball))
                for feature in board.features:
                    yield from feature.landed(board, missile, ball)
                return
            yield from (GapPassed(*place) for place in flight.pass_gaps(board.chains))
        for feature in self._sweeping:
            if not missile.spent:
                yield from feature.sweep(board, sweep)
