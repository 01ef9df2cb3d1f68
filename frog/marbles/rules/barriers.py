"""Walls and bumpers. They never move, so a shot's whole flight among them is known as it is fired."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

import pymunk

from frog.core.geometry import Point, distance_to_line, on_board
from frog.marbles.rules.missiles import Leg

MOST_REBOUNDS = 3
_BACK_OFF = 0.01  # Pixels. A sweep that starts on a surface would hit it again.
_ANY_SHAPE = pymunk.ShapeFilter()


class Barrier(NamedTuple):
    """All that is within `radius` of a line. A bumper's line is a single point."""

    start: Point
    end: Point
    radius: float

    def clearance(self, point: Point) -> float:
        return distance_to_line(point, self.start, self.end) - self.radius


class Barriers:
    def __init__(self, barriers: Iterable[Barrier] = (), ball_size: float = 0) -> None:
        self.all, self._ball_size = tuple(barriers), ball_size
        self._spaces: dict[float, pymunk.Space] = {}

    def __deepcopy__(self, _memo: object) -> Self:
        """Copies of a game share it: it never changes, and a Space is slow to copy."""
        return self

    def flight(
        self, center: Point, angle: float, mouth: float, girth: float = 1, rebounds: int = MOST_REBOUNDS
    ) -> list[Leg]:
        """Of something `girth` diameters wide that sets out `mouth` pixels from `center`.

        It is traced from the center, so that it can't start out beyond a wall that is close by.
        """
        legs = [Leg(center, angle, -mouth)]
        while self.all and (hit := self._first_hit(legs[-1], girth)):
            end, normal = hit
            legs[-1] = leg = legs[-1]._replace(end=end)
            if len(legs) > rebounds:
                break
            legs.append(Leg(leg.point(end), math.remainder(2 * normal - leg.angle + math.pi, math.tau), end))
        if legs[0].end > 0:
            legs[0] = Leg(legs[0].point(0), angle, 0, legs[0].end)
            return legs
        early = -legs[0].end  # It met a barrier before it had left the mouth, and so starts there.
        legs[0] = legs[0]._replace(origin=legs[0].point(-early), start=-early)
        return [leg._replace(start=leg.start + early, end=leg.end + early) for leg in legs]

    def _first_hit(self, leg: Leg, girth: float) -> tuple[float, float] | None:
        """The distance flown, and the angle of the surface's normal."""
        start, end = leg.line
        hit = self._space(girth).segment_query_first(start, end, 0, _ANY_SHAPE)
        if hit is None or not on_board(hit.point.x, hit.point.y, margin=self._ball_size):
            return None
        return leg.start + max(0, hit.alpha * math.dist(start, end) - _BACK_OFF), hit.normal.angle

    def _space(self, girth: float) -> pymunk.Space:
        """The shapes are fattened, and not the sweep: a Space finds only those near a sweep's middle line."""
        if girth not in self._spaces:
            self._spaces[girth] = space = pymunk.Space()
            for start, end, radius in self.all:
                body, fattened = space.static_body, radius + girth * self._ball_size / 2
                # A Segment has round ends of its own, but a sweep that comes nearly along it can miss them.
                space.add(*(pymunk.Circle(body, fattened, at) for at in dict.fromkeys((start, end))))
                if start != end:
                    space.add(pymunk.Segment(body, start, end, fattened))
        return self._spaces[girth]


NO_BARRIERS = Barriers()
