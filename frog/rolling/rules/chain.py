"""The balls on one track: segments that are driven, pushed, pulled, joined and split."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter

from frog.core.geometry import Span
from frog.core.state import FLAG, NOT_KEPT, Kept, ListOf, MapOf, Record, require
from frog.marbles.rules.balls import BALL, Ball
from frog.marbles.rules.level import Opening
from frog.marbles.rules.runs import SHORTEST_RUN, matches, runs_through
from frog.marbles.rules.track import Track
from frog.rolling.rules.scoring import COMBO, Combo
from frog.rolling.rules.segment import TOUCHING, Segment

_DISTANCE = attrgetter("distance")
_FIRST_PLACE = 0.5
_PAST_THE_HOLE = 200  # Diameters. No chain is pushed so far in before the game is lost.


@dataclass(frozen=True)
class Contact:
    """The two ends of a gap have met, and they match or were pulled together."""

    behind: Ball
    ahead: Ball
    combo: Combo


class Chain:
    kept = Kept(
        segments=ListOf(Record(lambda: Segment([]))),
        landing=MapOf(BALL, COMBO),
        crowded=FLAG.at("_crowded"),
        _lowered=NOT_KEPT,
    )

    def __init__(self, index: int, track: Track, opening: Opening) -> None:
        self.index, self.track = index, track
        self.segments = [
            Segment([Ball.of(marble, _FIRST_PLACE + place, index) for place, marble in group if marble])
            for filled, group in groupby(enumerate(opening), key=lambda entry: entry[1] is not None)
            if filled
        ]
        self.landing: dict[Ball, Combo] = {}  # The shots that are still going in.
        self._lowered: list[Ball] = []  # Those of them that have moved in this step.
        self._crowded = False

    def restored(self, _game: object) -> None:
        balls = list(self)
        require(all(ball.track == self.index for ball in balls), "a ball is in another track's chain")
        require(all(a.distance < b.distance for a, b in pairwise(balls)), "a chain is out of order")
        require(self.front < self.track.length + _PAST_THE_HOLE, "a chain is beyond its hole")
        require({ball for ball in balls if ball.lift} == set(self.landing), "a landing ball is astray")
        self._crowded |= any(segment.is_crowded for segment in self.segments)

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
        return not any(front.is_pulled_to(rear) for rear, front in pairwise(self.segments))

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

    def run_at(self, ball: Ball, across: Ball | None = None) -> list[Ball]:
        """The run that a ball is in, which must reach `across` too if that is given.

        For a wild ball it is those on both sides, if both are long enough to pop.
        """
        if not (segment := self._segment_of(ball)):
            return []
        balls = segment.balls
        runs = [run for run in runs_through(balls, balls.index(ball)) if not across or across in balls[run]]
        runs = [run for run in runs if run.stop - run.start >= SHORTEST_RUN] or runs[:1]
        return balls[runs[0].start : runs[-1].stop] if runs else []

    def pops_without(self, ball: Ball) -> bool:
        """Whether the balls on its two sides would pop if they were brought together."""
        if len(self.neighbors(ball)) < 2 or not (segment := self._segment_of(ball)):
            return False
        seam = segment.balls.index(ball)
        runs = runs_through([other for other in segment.balls if other is not ball], seam)
        return any(run.start < seam and run.stop - run.start >= SHORTEST_RUN for run in runs)

    def neighbors(self, ball: Ball) -> list[Ball]:
        """The balls that touch it."""
        if not (segment := self._segment_of(ball)):
            return []
        index = segment.balls.index(ball)
        return [other for other in segment.balls[max(0, index - 1) : index + 2] if other is not ball]

    def remember(self) -> None:
        for segment in self.segments:
            for ball in segment.balls:
                ball.last_distance = ball.distance
        for ball in self._lowered:
            ball.last_lift = ball.lift
        self._lowered.clear()

    def roll(self, drive: float, lead: Callable[[Segment], float]) -> list[Contact]:
        """One step's movement. A forward drive moves the rear segment, and a backward one moves them all.

        `lead` gives the drive of a wave that is further on.
        """
        rear = None
        for segment in self.segments:
            if rear is None:
                segment.move(drive - segment.fall_back(pulled=False))
            else:
                driven = drive if drive < 0 else lead(segment) if segment.is_driven else 0
                segment.move(driven - segment.fall_back(segment.is_pulled_to(rear)))
            rear = segment
        if self._crowded:
            self._make_room()
        return self._join() if len(self.segments) > 1 else []

    def lower(self) -> list[Ball]:
        """Move the landing shots on, and give those that are now in place."""
        self._lowered += self.landing
        for ball in self.landing:
            ball.turn_with(self.track)
        for ball in self.landing:
            if segment := self._segment_of(ball):
                segment.lower(segment.balls.index(ball), self.track)
        return [ball for ball in self.landing if not ball.lift]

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

    def add_wave(self, balls: list[Ball]) -> None:
        """Behind all that are there, which go on by themselves."""
        for segment in self.segments[:1]:
            segment.is_driven, segment.must_close, segment.combo = True, False, Combo()
        self.segments.insert(0, Segment(balls))

    def pluck(self, ball: Ball, combo: Combo) -> None:
        """Remove a ball, and have the gap pull shut. The space between two waves is no such gap."""
        self.remove([ball], combo)
        ahead = next((s for s in self.segments[1:] if s.tail.distance > ball.distance), None)
        if ahead and not ahead.is_driven and self.segments[0].tail.distance < ball.distance:
            ahead.must_close = True

    def remove(self, gone: Container[Ball], combo: Combo) -> None:
        """The gaps that this leaves belong to `combo`."""
        segments: list[Segment] = []
        after_a_hole = is_driven = False
        for segment in self.segments:
            is_driven |= segment.is_driven  # A wave's drive passes to the rearmost ball that it has left.
            for is_gone, group in groupby(segment.balls, key=gone.__contains__):
                if not is_gone:
                    part = Segment(list(group), combo if after_a_hole else segment.combo)
                    part.recoil, part.is_driven, is_driven = segment.recoil, is_driven, False
                    if part.tail is segment.tail:
                        part.pull, part.must_close = segment.pull, segment.must_close and bool(segments)
                    segments.append(part)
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
            if front.must_close or matches(rear.head, front.tail):
                contacts.append(Contact(rear.head, front.tail, front.combo))
            rear.balls += front.balls
            rear.recoil = max(rear.recoil, front.recoil)
            self._crowded |= spacing < 1
        self.segments = joined
        return contacts
