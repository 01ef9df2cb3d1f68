"""Where a missile would end, for every ray of a stand at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats, Point
from frog.marbles.bot.observation import Effect, Observation, Weapon
from frog.marbles.bot.stands import Stand
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.targets import Target

Flags = NDArray[np.bool_]
Indexes = NDArray[np.int_]

_MOST_DRIFT = 1.5  # Diameters that a ball is allowed to be from where a straight shot would find it.


class RayFan:
    def __init__(self, observation: Observation, stand: Stand, weapon: Weapon) -> None:
        self.stand, self.weapon, self._observation = stand, weapon, observation
        self._radius = weapon.girth * observation.ball_size / 2
        # The flights are a ball's. Anything thinner would rebound elsewhere, so it is only aimed straight.
        self._legs = np.flatnonzero((stand.leg_rebounds == 0) | (weapon.girth == 1))
        count = len(stand.poses)
        self.reach = np.full(count, np.inf)  # The distance flown, from the frog's center.
        self.ball = np.full(count, -1)  # Its index in the observation, or -1.
        self.ahead = np.zeros(count, int)
        self.target = np.full(count, -1)  # Likewise, if it is a target that stops the missile.
        self._meet_balls()
        for index, target in enumerate(observation.targets):
            if target.stops_missiles:
                self._meet_target(index, target)
        # How often it meets a barrier on the way.
        self.rebounds = np.bincount(stand.leg_ray[stand.leg_end < self.reach[stand.leg_ray]], minlength=count)

    def through(self, points: Sequence[Point], radius: float) -> Flags:
        """The rays that pass within `radius` of any of the points before they end."""
        stand, legs = self.stand, self._legs
        places = np.array([complex(*point) for point in points])[:, None]
        local = (places - stand.leg_origin[legs]) / stand.leg_direction[legs]
        ends = np.minimum(stand.leg_end[legs], self.reach[stand.leg_ray[legs]]) - stand.leg_start[legs]
        passing = (np.abs(local.imag) < radius) & (local.real > 0) & (local.real < ends)
        return self._flags(legs[passing.any(axis=0)])

    def bound_for(self, target: Target) -> Flags:
        """The rays that would count against a target, if nothing but barriers were in their way."""
        legs, _ = self._intercepts(target)
        return self._flags(legs[self.stand.leg_rebounds[legs] >= target.needs_bank])

    def crossed(self, worth: Floats) -> Floats:
        """For each ray, the worth of all the balls that it touches before it ends."""
        rays, balls, reach = self._touches
        before = reach <= self.reach[rays]
        return np.bincount(rays[before], worth[balls[before]], len(self.reach)).astype(float)

    def _meet_balls(self) -> None:
        observation, stand = self._observation, self.stand
        size = observation.ball_size / 2 + self._radius
        legs, balls = self._near(size + _MOST_DRIFT * observation.ball_size * observation.velocities.any())
        places = observation.places[balls] - stand.leg_origin[legs]
        places += observation.velocities[balls] * self._lateness(legs, balls)
        local = places / stand.leg_direction[legs]
        clearance = size**2 - local.imag**2
        along = local.real - np.sqrt(np.abs(clearance))
        reach = stand.leg_start[legs] + along
        touch = np.flatnonzero((clearance > 0) & (local.real > 0) & (reach < stand.leg_end[legs]))
        rays = stand.leg_ray[legs[touch]]
        self._touches = rays, balls[touch], reach[touch]
        if self.weapon.effect is Effect.PIERCES:
            return
        np.minimum.at(self.reach, rays, reach[touch])
        first = touch[reach[touch] == self.reach[rays]]
        rays, contact = stand.leg_ray[legs[first]], stand.leg_direction[legs[first]] * along[first]
        self.ball[rays] = balls[first]
        self.ahead[rays] = ((contact - places[first]) / observation.headings[balls[first]]).real > 0

    def _near(self, radius: float) -> tuple[Indexes, Indexes]:
        """Each leg with each ball beside it. This is the costly part, so it is done in single precision."""
        stand, legs, shown = self.stand, self._legs, self._observation.shown
        turn = stand.leg_direction[legs].conj()
        local = self._observation.places[shown, None].astype(np.complex64) * turn.astype(np.complex64)
        local -= (stand.leg_origin[legs] * turn).astype(np.complex64)
        lengths = (stand.leg_end[legs] - stand.leg_start[legs] + radius).astype(np.float32)
        beside = (np.abs(local.imag) < radius + 1) & (local.real > -radius) & (local.real < lengths)
        ball, leg = np.divmod(np.flatnonzero(beside), len(legs))
        return legs[leg], shown[ball]

    def _lateness(self, legs: Indexes, balls: Indexes) -> Floats:
        """Seconds by which a leg gets to a ball later than the straight shot that it was sighted for."""
        observation, stand = self._observation, self.stand
        places, head_start = observation.places[balls], FROG_RADIUS + observation.ball_size
        flown = stand.leg_start[legs] + np.abs(places - stand.leg_origin[legs]) - head_start
        straight = np.abs(places - complex(*observation.frog)) - head_start
        lateness: Floats = flown / self.weapon.speed - straight / observation.shot_speed
        return lateness

    def _meet_target(self, index: int, target: Target) -> None:
        legs, reach = self._intercepts(target)
        rays = self.stand.leg_ray[legs]
        np.minimum.at(self.reach, rays, reach)
        rays = rays[reach == self.reach[rays]]
        self.target[rays], self.ball[rays] = index, -1

    def _intercepts(self, target: Target) -> tuple[Indexes, Floats]:
        """The legs that touch a target as it moves, and after flying how far."""
        stand, legs = self.stand, self._legs
        starts, directions = stand.leg_start[legs], stand.leg_direction[legs]
        drift = complex(*target.velocity) / self.weapon.speed  # For each pixel flown.
        place = complex(target.x, target.y) + drift * (starts - FROG_RADIUS) - stand.leg_origin[legs]
        closing = directions - drift
        local = place / closing
        clearance = ((target.radius + self._radius) / np.abs(closing)) ** 2 - local.imag**2
        reach = starts + local.real - np.sqrt(np.abs(clearance))
        touch = (clearance > 0) & (local.real > 0) & (reach < stand.leg_end[legs])
        return legs[touch], np.maximum(reach, starts)[touch]

    def _flags(self, legs: Indexes) -> Flags:
        flags = np.zeros(len(self.reach), bool)
        flags[self.stand.leg_ray[legs]] = True
        return flags
