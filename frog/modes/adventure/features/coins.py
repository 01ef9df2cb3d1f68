"""Coins and power-ups: when they appear, and how long they last."""

import math
from collections.abc import Sequence
from random import Random

from frog.core import events
from frog.core.events import Event
from frog.core.game import steps
from frog.core.geometry import Point, clamp
from frog.marbles.rules.balls import Ball, Power
from frog.marbles.rules.course import Course
from frog.modes.adventure.rules.chain import Chain

COIN_RADIUS = 20
COIN_STEPS = steps(10)
MARK_STEPS = steps(20)
EFFECT_STEPS = {Power.SLOW: steps(8), Power.REVERSE: steps(3), Power.ACCURACY: steps(20)}
BOMB_RADIUS = 3.8  # Diameters.
_SLOW_PACE = 0.25
_ACCURATE_PACE = 2.5


class Coins:
    def __init__(self, random: Random, spots: Sequence[Point]) -> None:
        self.spot: Point | None = None
        self.steps_left = steps(random.uniform(8, 16))  # Until the coin goes, or the next one comes.
        self._random, self._spots = random, spots

    def step(self) -> list[Event]:
        self.steps_left -= 1
        if self.steps_left or not self._spots:
            return []
        if self.spot:
            self._vanish()
            return []
        self.spot, self.steps_left = self._random.choice(self._spots), COIN_STEPS
        return [events.CoinAppeared(*self.spot)]

    def take(self, start: Point, end: Point, radius: float) -> Point | None:
        """The coin, if a missile of this radius touches it on its way."""
        spot = self.spot
        if spot is None or _distance_to_line(spot, start, end) > radius + COIN_RADIUS:
            return None
        self._vanish()
        return spot

    def _vanish(self) -> None:
        self.spot, self.steps_left = None, steps(self._random.uniform(12, 22))


def _distance_to_line(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    part = clamp(((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy))
    return math.dist(point, (start[0] + dx * part, start[1] + dy * part))


class Powers:
    def __init__(self, random: Random, kinds: Sequence[Power], course: Course) -> None:
        self.marked: dict[Ball, int] = {}  # The steps left to pop each.
        self.active: dict[Power, int] = {}  # The steps left of each.
        self.volleys = 0  # Triple shots in hand.
        self._random, self._kinds, self._course = random, kinds, course
        self._until_next = self._wait()

    @property
    def pace(self) -> float:
        return -1 if Power.REVERSE in self.active else _SLOW_PACE if Power.SLOW in self.active else 1

    @property
    def shot_pace(self) -> float:
        return _ACCURATE_PACE if Power.ACCURACY in self.active else 1

    def mark(self, ball: Ball, power: Power) -> None:
        ball.power, self.marked[ball] = power, MARK_STEPS

    def collect(self, ball: Ball) -> Power | None:
        """Take the power from a ball that has gone, and start it if it is one that lasts."""
        self.marked.pop(ball, None)
        if ball.power in EFFECT_STEPS:
            self.active[ball.power] = EFFECT_STEPS[ball.power]
        self.volleys += ball.power is Power.TRIPLE
        return ball.power

    def step(self, chains: Sequence[Chain]) -> list[Event]:
        if self.active:
            self.active = {power: left - 1 for power, left in self.active.items() if left > 1}
        for ball, left in list(self.marked.items()):
            self.marked[ball] = left - 1
            if left == 1:
                ball.power = None
                del self.marked[ball]
        self._until_next -= 1
        return self._mark_one(chains) if self._kinds and not self._until_next else []

    def _mark_one(self, chains: Sequence[Chain]) -> list[Event]:
        self._until_next = self._wait()
        plain = [ball for chain in chains for ball in chain if not ball.power and not ball.lift]
        if not (in_view := [ball for ball in plain if not self._course.hides(ball.track, ball.distance)]):
            return []
        ball, power = self._random.choice(in_view), self._random.choice(self._kinds)
        self.mark(ball, power)
        return [events.PowerAppeared(power, *ball.position(self._course.tracks[ball.track]))]

    def _wait(self) -> int:
        return steps(self._random.uniform(11, 19))
