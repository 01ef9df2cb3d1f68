"""The balls on one track: segments that are driven, pushed, pulled, joined and split."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter

from frog.core.geometry import Span
from frog.marbles.rules.balls import Ball, matches, run_around
from frog.marbles.rules.level import Opening
from frog.marbles.rules.track import Track
from frog.modes.adventure.rules.scoring import Combo
from frog.modes.adventure.rules.segment import TOUCHING, Segment

_DISTANCE = attrgetter("distance")
_FIRST_PLACE = 0.5


@dataclass(frozen=True)
class Contact:
    """The two ends of a gap have met, and they match."""

    behind: Ball
    ahead: Ball
    combo: Combo


class Chain:
    def __init__(self, index: int, track: Track, opening: Opening, start: float = _FIRST_PLACE) -> None:
        self.index, self.track = index, track
        self.segments = [
            Segment([Ball(color, start + place, index) for place, color in group if color])
            for filled, group in groupby(enumerate(opening), key=lambda entry: entry[1] is not None)
            if filled
        ]
        self.landing: dict[Ball, Combo] = {}  # The shots that are still going in.
        self._crowded = False

    def __iter__(self) -> Iterator[Ball]:
        for segment in self.segments:
            yield from segment.balls

    @property
    def front(self) -> float:
        return self.segments[-1].balls[-1].distance if self.segments else -math.inf

    @property
    def is_settled(self) -> bool:
        """Whether nothing but the drive is moving it."""
        if self.landing or self._crowded or any(segment.recoil for segment in self.segments):
            return False
        return all(not matches(rear.head, front.tail) for rear, front in pairwise(self.segments))

    def between(self, start: float, end: float) -> Iterator[Ball]:
        for segment in self.segments:
            balls = segment.balls
            if balls[0].distance <= end and balls[-1].distance >= start:
                first = bisect_left(balls, start, key=_DISTANCE)
                yield from balls[first : bisect_right(balls, end, first, key=_DISTANCE)]

    def gap_at(self, distance: float) -> tuple[Ball, Ball] | None:
        """The balls at the ends of the gap here. One still behind the entrance makes no gap."""
        for rear, front in pairwise(self.segments):
            if 0 <= rear.head.distance < distance < front.tail.distance:
                return rear.head, front.tail
        return None

    def room_beside(self, ball: Ball, ahead: bool) -> Span:
        """From a ball to the next on one side of it."""
        places = [-math.inf, *map(_DISTANCE, self), math.inf]
        index = places.index(ball.distance) + ahead
        return places[index - 1], places[index]

    def run_at(self, ball: Ball) -> list[Ball]:
        """The run that a ball is in; empty if it has left the track."""
        segment = self._segment_of(ball)
        return segment.balls[run_around(segment.balls, segment.balls.index(ball))] if segment else []

    def remember(self) -> None:
        for segment in self.segments:
            for ball in segment.balls:
                ball.last_distance = ball.distance
                ball.last_lift = ball.lift

    def roll(self, drive: float) -> list[Contact]:
        """One step's movement. A forward drive moves the rear segment, and a backward one moves them all."""
        rear = None
        for segment in self.segments:
            pulled = rear is not None and matches(rear.balls[-1], segment.balls[0])
            segment.move((drive if rear is None or drive < 0 else 0) - segment.fall_back(pulled))
            rear = segment
        if self._crowded:
            self._make_room()
        return self._join() if len(self.segments) > 1 else []

    def lower(self) -> dict[Ball, Combo]:
        """Move the landing shots on, and give those that are now in place."""
        for ball in self.landing:
            ball.turn_with(self.track)
        for ball in self.landing:
            if segment := self._segment_of(ball):
                segment.lower(segment.balls.index(ball), self.track)
        return {ball: combo for ball, combo in self.landing.items() if not ball.lift}

    def insert(self, ball: Ball, beside: Ball, ahead: bool, combo: Combo) -> None:
        segment = self._segment_of(beside)
        assert segment
        segment.balls.insert(segment.balls.index(beside) + ahead, ball)
        self.landing[ball], self._crowded = combo, True
        for rear, front in pairwise(self.segments):
            # A gap that is already closing still counts for the shot that opened it.
            if ball in (rear.head, front.tail) and not front.pull:
                front.combo = combo

    def knock_back(self, ball: Ball, distance: float) -> None:
        if segment := self._segment_of(ball):
            segment.recoil += distance

    def remove(self, gone: Container[Ball], combo: Combo) -> None:
        """The gaps that this leaves belong to `combo`."""
        segments, after_a_hole = [], False
        for segment in self.segments:
            for is_gone, group in groupby(segment.balls, key=gone.__contains__):
                if not is_gone:
                    balls = list(group)
                    pull = segment.pull if balls[0] is segment.tail else 0
                    segments.append(
                        Segment(balls, combo if after_a_hole else segment.combo, pull, segment.recoil)
                    )
                after_a_hole = is_gone
        self.segments = segments
        self._crowded &= bool(segments)
        self.landing = {ball: combo for ball, combo in self.landing.items() if ball not in gone}

    def _segment_of(self, ball: Ball) -> Segment | None:
        return next((segment for segment in self.segments if ball in segment.balls), None)

    def _make_room(self) -> None:
        self._crowded, rearmost = False, _FIRST_PLACE
        for segment in self.segments:
            self._crowded |= segment.make_room(rearmost)
            rearmost = max(_FIRST_PLACE, segment.head.distance + 1)

    def _join(self) -> list[Contact]:
        contacts, joined = [], self.segments[:1]
        for front in self.segments[1:]:
            rear = joined[-1]
            # A shot that landed in a narrow gap is nearer than a diameter already, and must not jump.
            spacing = min(1, front.tail.last_distance - rear.head.last_distance)
            if front.tail.distance - rear.head.distance > 1 + TOUCHING:
                joined.append(front)
                continue
            front.move(max(0, rear.head.distance + spacing - front.tail.distance))
            if matches(rear.head, front.tail):
                contacts.append(Contact(rear.head, front.tail, front.combo))
            rear.balls += front.balls
            rear.recoil = max(rear.recoil, front.recoil)
            self._crowded |= spacing < 1
        self.segments = joined
        return contacts
