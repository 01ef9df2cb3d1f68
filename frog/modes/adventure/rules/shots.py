"""Everything in the air, from the frog's mouth to wherever it ends."""

import math
from collections.abc import Sequence

from frog.core import events
from frog.core.events import Event
from frog.core.geometry import HEIGHT, WIDTH, Point
from frog.core.level import AdventureLevel
from frog.marbles.rules.balls import Ball, Power
from frog.marbles.rules.colliders import Colliders
from frog.marbles.rules.shooter import Missile, Shot
from frog.modes.adventure.features.coins import Coins
from frog.modes.adventure.rules.board import Popping
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.rules.flight import Flight
from frog.modes.adventure.rules.scoring import COIN_POINTS, Combo

_ACROSS_THE_BOARD = math.hypot(WIDTH, HEIGHT)


class Shots:
    def __init__(
        self, level: AdventureLevel, chains: Sequence[Chain], coins: Coins, popping: Popping
    ) -> None:
        self._level, self._chains, self._coins, self._popping = level, chains, coins, popping
        self._colliders = Colliders(level.course, level.ball_size)
        self._flights: list[Flight] = []

    @property
    def flying(self) -> list[Missile]:
        """Any that is not a Shot is a cannonball."""
        return [flight.missile for flight in self._flights]

    def launch(self, missile: Missile) -> None:
        self._flights.append(Flight(missile, self._level.course))

    def reach(self, origin: Point, angle: float) -> float | None:
        """How far a shot would fly if the balls stood still, or None if it would miss."""
        missile = Missile(origin, angle, 0)
        balls = Flight(missile, self._level.course).balls_near(self._chains, 0, _ACROSS_THE_BOARD)
        hit = self._colliders.first_hit(origin, missile.point(_ACROSS_THE_BOARD), balls)
        return math.dist(origin, hit.center) if hit else None

    def step(self) -> list[Event]:
        """The oldest goes first, and each meets the board as those before it left it."""
        if not self._flights:
            return []
        return [event for flight in self._flights.copy() for event in self._fly(flight)]

    def drift(self) -> None:
        """After the game, what is still in the air flies on and touches nothing."""
        for missile in self.flying:
            missile.fly()
        self._flights = [f for f in self._flights if not f.missile.is_gone(self._level.ball_size)]

    def _fly(self, flight: Flight) -> list[Event]:
        missile = flight.missile
        start, end = missile.fly()
        near = flight.balls_near(self._chains, missile.last_flown, missile.flown)
        happened: list[Event]
        if not isinstance(missile, Shot):
            crossed = [ball for _, ball in self._colliders.touches(start, end, near)]
            happened = self._popping.destroy(crossed, Power.TRIPLE, Combo())
        elif near and (hit := self._colliders.first_hit(start, end, near)):
            hit = self._colliders.shoved_clear(hit, (ball for chain in self._chains for ball in chain))
            chain, ball = self._chains[hit.ball.track], Ball(missile.color, 0)
            self._colliders.land(ball, hit, chain.room_beside(hit.ball, hit.ahead))
            chain.insert(ball, hit.ball, hit.ahead, flight.combo_at(hit.ball))
            self._flights.remove(flight)
            return [events.Landed(missile.color, *hit.center)]
        else:
            happened = [events.GapPassed(*place) for place in flight.pass_gaps(self._chains)]

        if coin := self._coins.take(start, end, self._level.ball_size / 2):
            self._flights.remove(flight)
            happened += [events.CoinTaken(*coin), events.Scored(COIN_POINTS, *coin, bonuses=("Coin",))]
        elif missile.is_gone(self._level.ball_size):
            self._flights.remove(flight)
            if isinstance(missile, Shot):
                self._popping.streak = 0
                happened.append(events.Missed(*end))
        return happened
