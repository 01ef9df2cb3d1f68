"""Everything in the air, from the frog's mouth to wherever it ends."""

import math
from collections.abc import Iterator

from frog.core.events import Event
from frog.core.geometry import HEIGHT, WIDTH, Point
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.colliders import Hit
from frog.marbles.rules.events import Landed, Missed
from frog.marbles.rules.missiles import Leg, Missile, Shot
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.events import GapPassed
from frog.modes.adventure.rules.feature import Sweep, overriding
from frog.modes.adventure.rules.flight import Flight

_ACROSS_THE_BOARD = math.hypot(WIDTH, HEIGHT)


class Shots:
    def __init__(self, board: Board) -> None:
        self._board, self._level = board, board.level
        self._sweeping = overriding(board.features, "sweep")
        self._flights: list[Flight] = []
        self._guide: Flight | None = None  # The last line that `reach` was asked about, as it is each frame.

    @property
    def flying(self) -> list[Missile]:
        return [flight.missile for flight in self._flights]

    def launch(self, missile: Missile) -> None:
        self._flights.append(Flight(missile, self._level.course))

    def reach(self, origin: Point, angle: float) -> float | None:
        """How far a straight shot would fly if the balls stood still, or None if it would miss."""
        missile = Missile([Leg(origin, angle)], 0)
        if not self._guide or self._guide.missile.legs != missile.legs:
            self._guide = Flight(missile, self._level.course)
        balls = self._guide.balls_near(self._board.chains, 0, _ACROSS_THE_BOARD)
        hit = self._board.colliders.first_hit(origin, missile.point(_ACROSS_THE_BOARD), balls)
        return math.dist(origin, hit.center) if hit else None

    def step(self) -> list[Event]:
        """The oldest moves first, and each meets the board as those before it left it."""
        if not self._flights:
            return []
        happened = [event for flight in self._flights for event in self._fly(flight)]
        self._flights = [flight for flight in self._flights if not flight.missile.spent]
        return happened

    def drift(self) -> None:
        """After the game, what is still in the air flies on and touches nothing."""
        for missile in self.flying:
            missile.fly()
        self._flights = [f for f in self._flights if not f.missile.is_gone(self._level.ball_size)]

    def _fly(self, flight: Flight) -> Iterator[Event]:
        missile = flight.missile
        for start, end in missile.fly():
            near = flight.balls_near(self._board.chains, missile.last_flown, missile.flown)
            yield from self._sweep(flight, Sweep(missile, start, end, near))
            if missile.spent:
                return
        missile.spent = missile.is_gone(self._level.ball_size)
        if missile.spent and isinstance(missile, Shot):
            self._board.streak = 0
            yield Missed(*missile.point(missile.flown))

    def _sweep(self, flight: Flight, sweep: Sweep) -> Iterator[Event]:
        board, missile = self._board, flight.missile
        if isinstance(missile, Shot):
            if sweep.near and (hit := board.colliders.first_hit(sweep.start, sweep.end, sweep.near)):
                missile.spent = True
                yield self._land(flight, missile.color, board.colliders.shoved_clear(hit, board))
                return
            yield from (GapPassed(*place) for place in flight.pass_gaps(board.chains))
        for feature in self._sweeping:
            if not missile.spent:
                yield from feature.sweep(board, sweep)

    def _land(self, flight: Flight, color: Color, hit: Hit) -> Event:
        chain, ball = self._board.chains[hit.ball.track], Ball(color, 0)
        self._board.colliders.land(ball, hit, chain.room_beside(hit.ball, hit.ahead))
        chain.insert(ball, hit.ball, hit.ahead, flight.combo_at(hit.ball))
        return Landed(color, *hit.center)
