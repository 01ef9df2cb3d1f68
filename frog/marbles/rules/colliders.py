"""Where a shot lands: a round collider says whether and when, and two side boxes say on which side."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import pymunk

from frog.core.geometry import ROUNDING, Point, Span, between, nearest_clear
from frog.marbles.rules.balls import Ball
from frog.marbles.rules.course import Course


@dataclass(frozen=True)
class Hit:
    ball: Ball
    ahead: bool  # The side away from the entrance.
    center: Point  # Of the shot, as it touches.


class Colliders:
    """One body, posed on each ball near a shot in turn: far cheaper than keeping a body for every ball."""

    def __init__(self, course: Course, ball_size: float) -> None:
        self._course = course
        self._radius = r = ball_size / 2
        self._body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._round = pymunk.Circle(self._body, r)
        self._behind = pymunk.Poly(self._body, [(-r, -r), (0, -r), (0, r), (-r, r)])
        self._ahead = pymunk.Poly(self._body, [(0, -r), (r, -r), (r, r), (0, r)])

    def first_hit(self, start: Point, end: Point, balls: Iterable[Ball], girth: float = 1) -> Hit | None:
        """What a shot meets first on its way. Of two balls met at once, the one given first wins."""
        touches = self.touches(start, end, balls, girth)
        if not touches:
            return None
        part, ball = min(touches, key=lambda touch: touch[0])
        center = between(start, end, part)
        return Hit(ball, self._touches_front(ball, center), center)

    def touches(
        self, start: Point, end: Point, balls: Iterable[Ball], girth: float = 1
    ) -> list[tuple[float, Ball]]:
        """Each ball in a shot's way, with the part of the way at which they touch."""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        reach = math.dist(start, middle) + 2 * self._radius
        touches = []
        for ball in balls:
            position = self._position(ball)
            if math.dist(position, middle) > reach or self._course.hides(ball.track, ball.distance):
                continue
            self._body.position = position
            self._round.cache_bb()
            if touch := self._round.segment_query(start, end, girth * self._radius):
                touches.append((touch.alpha, ball))
        return touches

    def shoved_clear(self, hit: Hit, balls: Iterable[Ball]) -> Hit:
        """A ball that has rolled into a shot from the side shoves it to the nearest place where it fits."""
        size = 2 * self._radius
        if math.dist(self._position(hit.ball), hit.center) > size - ROUNDING:
            return hit
        around = {
            ball: position
            for ball in balls
            if math.dist(position := self._position(ball), hit.center) < 3 * size
            and not self._course.hides(ball.track, ball.distance)
        }
        center = nearest_clear(hit.center, list(around.values()), size)
        struck = min(around, key=lambda ball: math.dist(around[ball], center))
        return Hit(struck, self._touches_front(struck, center), center)

    def _position(self, ball: Ball) -> Point:
        return ball.position(self._course.tracks[ball.track])

    def _touches_front(self, ball: Ball, shot: Point) -> bool:
        """The box nearer to the shot is the one that it touches. Dead center counts as ahead."""
        self._body.position = self._position(ball)
        self._body.angle = self._course.tracks[ball.track].heading(ball.distance)
        contact = self._body.position.interpolate_to(shot, 0.5)
        self._ahead.cache_bb()
        self._behind.cache_bb()
        return self._ahead.point_query(contact).distance <= self._behind.point_query(contact).distance + 1e-9

    def land(self, ball: Ball, hit: Hit, room: Span = (-math.inf, math.inf)) -> None:
        """Put a shot's ball on the track of the ball that it hit, still lifted to where it struck."""
        path = self._course.tracks[hit.ball.track]
        x, y = self._position(hit.ball)
        heading = path.heading(hit.ball.distance)
        along = (hit.center[0] - x) * math.cos(heading) + (hit.center[1] - y) * math.sin(heading)
        ball.track = hit.ball.track
        margin = min(0.01, (room[1] - room[0]) / 3)
        struck_at = hit.ball.distance + along / path.ball_size
        ball.distance = min(room[1] - margin, max(room[0] + margin, struck_at))
        x, y = path.point(ball.distance)
        ball.landing, ball.lift = (hit.center[0] - x, hit.center[1] - y), 1
        ball.remember()
