"""Where a shot would land, for every direction at once."""

import math

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Point
from frog.marbles.bot.observation import Observation

RAYS = 720
ANGLES = np.arange(RAYS) * math.tau / RAYS
_DIRECTIONS = np.exp(1j * ANGLES)


class RayFan:
    def __init__(self, observation: Observation) -> None:
        self._frog = complex(*observation.frog)
        self._size = observation.course.tracks[0].ball_size
        self.reach = np.full(RAYS, np.inf)  # From the frog's center.
        self.ball = np.full(RAYS, -1)  # Its index in the observation; -1 is a miss.
        self.ahead = np.zeros(RAYS, int)
        shown = np.array([index for index, ball in enumerate(observation.balls) if ball.color], int)
        if not len(shown):
            return
        places = np.array([complex(*observation.balls[index].at) for index in shown]) - self._frog
        headings = np.exp(
            1j
            * np.array(
                [observation.course.tracks[b.track].heading(b.distance) for b in observation.balls if b.color]
            )
        )

        # Each ball is tried against only the rays that can touch it.
        halves = (np.arcsin(self._size / np.maximum(np.abs(places), self._size)) * RAYS / math.tau).astype(
            int
        ) + 1
        counts = 2 * halves + 1
        balls = np.repeat(np.arange(len(shown)), counts)
        firsts = (
            np.round(np.angle(places) * RAYS / math.tau).astype(int) - halves - (np.cumsum(counts) - counts)
        )
        rays = (firsts[balls] + np.arange(len(balls))) % RAYS
        local = places[balls] / _DIRECTIONS[rays]
        clearance = self._size**2 - local.imag**2
        reach = np.where(clearance > 0, local.real - np.sqrt(np.abs(clearance)), np.inf)
        np.minimum.at(self.reach, rays, reach)
        first = (reach == self.reach[rays]) & (clearance > 0)
        rays, balls = rays[first], balls[first]
        self.ball[rays] = shown[balls]
        self.ahead[rays] = ((_DIRECTIONS[rays] * self.reach[rays] - places[balls]) / headings[balls]).real > 0

    def through(self, point: Point, radius: float) -> NDArray[np.bool_]:
        """The rays that pass within `radius` of a point before they land."""
        local = (complex(*point) - self._frog) / _DIRECTIONS
        passing: NDArray[np.bool_] = (
            (np.abs(local.imag) < radius) & (local.real > 0) & (local.real < self.reach)
        )
        return passing
