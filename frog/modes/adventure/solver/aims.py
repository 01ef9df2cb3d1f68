"""Every way that the frog can aim, sorted by where a shot or a lick would end."""

import math
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats, Point, ahead
from frog.marbles.bot.stands import CURSOR_REACH
from frog.marbles.rules.balls import Ball
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.missiles import Leg
from frog.modes.adventure.rules.game import AdventureGame

SPACING = 0.25  # Degrees between two aims. On a rail, as far as the cursor moves for that.
COMFORTABLE = 3.0  # Degrees. More room than this is not worth a hop, or a longer search.
MISS = -1
_BREATH = 40  # Flights that are traced between two pauses.
_TO_A_MISS = 200  # Pixels of it that are shown.

Indexes = NDArray[np.int_]


class Line(NamedTuple):
    """One aim, and the flight from it as far as the ball that it meets."""

    pad: int | None  # On a level with pads.
    place: Point  # Of the frog.
    legs: Sequence[Leg]
    room: float  # How wide the aims are that do the same, in degrees.

    @property
    def target(self) -> Point:
        first = self.legs[0]
        x, y = ahead(self.place, first.angle, FROG_RADIUS + first.end)
        return round(x, 2), round(y, 2)


class Hits(NamedTuple):
    """For each aim."""

    ball: Indexes  # Or MISS.
    offset: Floats  # From that ball, along its track, in diameters.
    flown: Floats


class Fan:
    """The flights of one kind of missile. Walls don't move, so they are traced once."""

    def __init__(self, girth: float, rebounds: int) -> None:
        self._girth, self._rebounds = girth, rebounds
        self._flights: list[tuple[Point, list[Leg]]] = []

    def trace(self, game: AdventureGame) -> Generator[None, None, None]:
        """Call it before the rest."""
        if self._flights:
            return
        mount, flights = game.shooter.mount, []
        rail = math.dist(*mount.stands[0])
        self._each = math.ceil(rail / (CURSOR_REACH * math.radians(SPACING)) if rail else 360 / SPACING)
        self._turns, self._has_pads = not rail, len(mount.stands) > 1
        for place, angle in mount.poses(self._each):
            legs = game.frog.barriers.flight(place, angle, FROG_RADIUS, self._girth, self._rebounds)
            flights.append((place, legs))
            if len(flights) % _BREATH == 0:
                yield
        self._aim = np.repeat(np.arange(len(flights)), [len(legs) for _, legs in flights])
        yield
        table = np.array([(*leg.origin, *leg[1:]) for _, legs in flights for leg in legs])
        self._origin, self._way = table[:, 0] + 1j * table[:, 1], np.exp(1j * table[:, 2])
        self._start, self._end = table[:, 3], table[:, 4]
        beside = (self._origin / self._way).imag
        self._across = np.column_stack([-self._way.imag, self._way.real, -beside]).astype(np.float32)
        self._flights = flights

    def hits(self, game: AdventureGame, balls: Sequence[Ball]) -> Hits:
        count, size = len(self._flights), game.level.ball_size
        hits = Hits(np.full(count, MISS), np.zeros(count), np.full(count, np.inf))
        shown = [(index, *pose) for index, ball in enumerate(balls) if (pose := self._pose(game, ball))]
        if not shown:
            return hits
        indexes, places, headings = map(np.array, zip(*shown, strict=True))
        reach = size * (1 + self._girth) / 2
        aside = self._across @ np.array([places.real, places.imag, np.ones(len(places))], np.float32)
        legs, near = np.divmod(np.flatnonzero(np.abs(aside) < reach), len(places))
        local = (places[near] - self._origin[legs]) / self._way[legs]
        depth = np.sqrt(np.abs(reach**2 - local.imag**2))
        along = np.maximum(0, local.real - depth)
        flown = np.where(local.real + depth > 0, self._start[legs] + along, np.inf)
        touch = np.flatnonzero(flown < self._end[legs])
        np.minimum.at(hits.flown, self._aim[legs[touch]], flown[touch])
        first = touch[flown[touch] == hits.flown[self._aim[legs[touch]]]]
        aims, from_ball = self._aim[legs[first]], (along[first] - local[first]) * self._way[legs[first]]
        hits.ball[aims] = indexes[near[first]]
        hits.offset[aims] = (from_ball / headings[near[first]]).real / size
        return hits

    def widest(self, labels: Indexes, pad: int) -> Iterator[tuple[int, int, float]]:
        """Each label, with the middle one of the widest stretch of aims that have it, and that width."""
        stretches: dict[int, tuple[tuple[float, bool, int], int]] = {}
        for stand, row in enumerate(labels.reshape(-1, self._each)):
            starts = np.flatnonzero(row != np.roll(row, 1)).tolist()
            starts = (starts or [0]) if self._turns else sorted({0, *starts})
            for start, end in zip(starts, [*starts[1:], starts[0] + self._each], strict=True):
                label, width = int(row[start]), end - start
                merit = min(COMFORTABLE, width * SPACING), stand == pad, width
                if label not in stretches or merit > stretches[label][0]:
                    stretches[label] = merit, stand * self._each + (start + width // 2) % self._each
        for label, ((_, _, width), aim) in stretches.items():
            yield label, aim, width * SPACING

    def line(self, aim: int, flown: float, room: float) -> Line:
        place, legs = self._flights[aim]
        flown = min(flown, legs[-1].start + _TO_A_MISS) if math.isinf(flown) else flown
        legs = [leg._replace(end=min(leg.end, flown)) for leg in legs if leg.start <= flown]
        return Line(aim // self._each if self._has_pads else None, place, legs, room)

    def _pose(self, game: AdventureGame, ball: Ball) -> tuple[complex, complex] | None:
        """Its place and heading, if it can be hit. One that is being driven is met about where it will be."""
        chain, distance = game.chains[ball.track], ball.distance
        if (speed := game.level.speed_of(ball.track)) and self._rebounds and ball in chain.segments[0].balls:
            away = math.dist(chain.track.point(distance), (game.frog.x, game.frog.y))
            distance += speed * max(0, away - FROG_RADIUS - game.level.ball_size) / game.shot_speed
        if game.level.course.hides(ball.track, distance):
            return None
        heading = chain.track.heading(distance)
        return complex(*chain.track.point(distance)), complex(math.cos(heading), math.sin(heading))
