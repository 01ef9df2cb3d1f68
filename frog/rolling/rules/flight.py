"""A missile's way across the tracks: which balls it comes near, and which gaps it goes through."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from frog.core.geometry import Point, runs_of
from frog.core.state import (
    PIXELS,
    Kept,
    Kinds,
    ListOf,
    Row,
    require,
)
from frog.marbles.rules.balls import BALL, Ball
from frog.marbles.rules.course import Course
from frog.marbles.rules.events import Rebounded
from frog.marbles.rules.missiles import MISSILE, Leg, Missile, Shot
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.scoring import Combo

if TYPE_CHECKING:
    from frog.rolling.rules.game import RollingGame

_GAP_BONUS = 2
# Diameters. A shot that hits a gap's end ball within this distance did not go through the gap.
_CLEAR_OF_A_GAP = 2


class Flight:
    """Its legs are laid over the tracks once, so that each step need look at only a few balls."""

    id = "flight"

    kept = Kept(missile=MISSILE, gaps=ListOf(Row(PIXELS, Row(BALL, BALL)), most=1000).at("_gaps"))

    def __init__(self, missile: Missile, course: Course) -> None:
        self.missile = missile
        self._size = course.tracks[0].ball_size
        # Between which distances flown it is near which track, and between which distances on that track.
        self._stretches: list[tuple[float, float, int, float, float]] = []
        self._crossings: list[tuple[float, int, float]] = []  # The distance flown, a track, and where on it.
        self._gaps: list[tuple[float, tuple[Ball, Ball]]] = []
        self._rebounds = 0
        self._lay_out(course)

    def restored(self, game: "RollingGame") -> None:
        missile = self.missile
        require(missile.legs and not missile.spent, "a flight has nothing in the air")
        self._lay_out(game.level.course)
        self._rebounds = missile.rebounds
        if isinstance(missile, Shot):  # Nothing else counts the gaps that it goes through.
            self._crossings = [crossing for crossing in self._crossings if crossing[0] > missile.flown]

    def balls_near(self, chains: Sequence[Chain], since: float, until: float) -> list[Ball]:
        """All that it could touch between two distances flown."""
        balls = [
            ball
            for nearest, farthest, track, start, end in self._stretches
            if nearest <= until and since <= farthest
            for ball in chains[track].between(start, end)
            if not ball.lift
        ]
        balls = list(dict.fromkeys(balls))  # Near a rebound, two legs pass the same ones.
        return balls + [ball for chain in chains for ball in chain.landing]

    def pass_gaps(self, chains: Sequence[Chain]) -> list[Point]:
        """The places where it has gone through a gap since this was last asked."""
        places = []
        while self._crossings and self._crossings[-1][0] <= self.missile.flown:
            flown, track, distance = self._crossings.pop()
            if ends := chains[track].gap_at(distance):
                self._gaps.append((flown, ends))
                places.append(self.missile.point(flown))
        return places

    def pass_corners(self) -> Iterator[Rebounded]:
        """The rebounds that it has made since this was last asked."""
        while self._rebounds < self.missile.rebounds:
            before, after = self.missile.legs[self._rebounds : self._rebounds + 2]
            self._rebounds += 1
            normal = cmath.phase(cmath.rect(1, after.angle) - cmath.rect(1, before.angle))
            yield Rebounded(*after.origin, normal, self._rebounds)

    def combo_at(self, struck: Ball) -> Combo:
        cleared = sum(
            struck not in ends or self.missile.flown - flown > _CLEAR_OF_A_GAP * self._size
            for flown, ends in self._gaps
        )
        is_bank = self.missile.rebounds > 0
        return Combo(multiplier=1 + _GAP_BONUS * cleared + is_bank, is_bank=is_bank)

    def _lay_out(self, course: Course) -> None:
        for leg in self.missile.legs:
            self._survey(leg, leg.end - leg.start, course)
        self._crossings.sort(reverse=True)

    def _survey(self, leg: Leg, length: float, course: Course) -> None:
        cos, sin = math.cos(leg.angle), math.sin(leg.angle)
        reach = self._size + 3  # With room for what lies between two samples.
        for index, track in enumerate(course.tracks):
            along, aside = np.array([[cos, sin], [-sin, cos]]) @ (track.samples - leg.origin).T
            for first, last in runs_of((np.abs(aside) < reach) & (along > -reach) & (along < length + reach)):
                part = along[first : last + 1] + leg.start
                start, end = track.distances[[first, last]].tolist()
                self._stretches.append(
                    (float(part.min()) - reach, float(part.max()) + reach, index, start, end)
                )
            sides = aside > 0
            for place in (sides[1:] != sides[:-1]).nonzero()[0].tolist():
                distance = track.distances[place].item()
                if 0 < along[place + 1] <= length and not course.hides(index, distance):
                    self._crossings.append((leg.start + along[place].item(), index, distance))


FLIGHT = Kinds(Flight, lambda _, game: Flight(Missile([], 0), game.level.course))
