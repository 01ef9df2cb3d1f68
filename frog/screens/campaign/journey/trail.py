"""The trail through one place, and where its stops are."""

import math
from functools import cache
from itertools import pairwise

import numpy as np

from frog.core.geometry import Floats, Point, direction, spline, steps_along
from frog.screens.campaign.journey.chart import Route

STOP_RADIUS = 41
_LONGEST_HOP = 190


class Trail:
    def __init__(self, route: Route, stops: int) -> None:
        self.route = route
        self.line: Floats = spline(np.array(route.points, float))
        self._distances = np.concatenate([[0], np.cumsum(steps_along(self.line))])
        self.length = float(self._distances[-1])
        self.start, last = self._distance_to(route.points[1]), self._distance_to(route.points[-2])
        self.marks: list[float] = np.linspace(last, self.start, stops)[::-1].tolist()  # Of its stops.
        self.stops = [self.point(mark) for mark in self.marks]
        # Where a frog lands on its way through: the left edge, the stops, and between any that are far apart.
        self.footholds: list[Point] = []
        for start, end in pairwise([0, *self.marks, self.length]):
            hops = math.ceil((end - start) / _LONGEST_HOP)
            self.footholds += [self.point(start + (end - start) * hop / hops) for hop in range(hops)]

    def point(self, distance: float) -> Point:
        x, y = (float(np.interp(distance, self._distances, axis)) for axis in self.line.T)
        return x, y

    def heading(self, distance: float) -> float:
        return direction(self.point(distance - 4), self.point(distance + 4))

    def _distance_to(self, point: Point) -> float:
        return float(self._distances[np.hypot(*(self.line - point).T).argmin()])


@cache
def trail_of(route: Route, stops: int) -> Trail:
    return Trail(route, stops)
