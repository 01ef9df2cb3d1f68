"""What features act on: all the chains, and what puts balls on them or takes them off.

Each method that changes it gives the events that it caused.
"""

import math
from collections.abc import Iterator, Sequence

from frog.core.events import Event, Scored
from frog.core.geometry import Point
from frog.core.state import COUNT, NOT_KEPT, Kept
from frog.marbles.rules.balls import Ball, Color, SeenBall
from frog.marbles.rules.colliders import Colliders, Hit
from frog.marbles.rules.events import Joined, Landed, Popped
from frog.marbles.rules.missiles import Leg, Missile
from frog.marbles.rules.runs import SHORTEST_RUN
from frog.marbles.rules.shooter import Shooter
from frog.rolling.rules.chain import Chain, Contact
from frog.rolling.rules.feature import Feature, Pop, overriding
from frog.rolling.rules.flight import Flight
from frog.rolling.rules.hand import TwoBallHand
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import POINTS_PER_BALL, Combo, middle_of, pop_score
from frog.rolling.rules.supply import Supply

_COMBO_KNOCK, _PLAIN_KNOCK = 1.4, 0.5  # Diameters; the first is for each step of a combo.


class Board:
    kept = Kept(streak=COUNT, _guides=NOT_KEPT)

    def __init__(
        self,
        level: RollingLevel,
        chains: Sequence[Chain],
        features: Sequence[Feature],
        shooter: Shooter[TwoBallHand],
        supply: Supply,
    ) -> None:
        self.level, self.chains, self.features = level, chains, features
        self.shooter, self.supply = shooter, supply
        self.colliders = Colliders(level.course, level.ball_size)
        self.streak = 0  # Popping shots in a row.
        self._can_be_busy = overriding(features, "is_busy")
        # The last line of fire at each girth. The guides ask about the same one frame after frame.
        self._guides: dict[float, Flight] = {}

    def __iter__(self) -> Iterator[Ball]:
        for chain in self.chains:
            yield from chain

    @property
    def is_busy(self) -> bool:
        return any(feature.is_busy for feature in self._can_be_busy)

    def within(self, center: Point, diameters: float) -> list[Ball]:
        """The balls in view around a place."""
        return [
            ball
            for ball in self
            if not (seen := ball.seen(self.level.course)).hidden
            and math.dist((seen.x, seen.y), center) <= diameters * self.level.ball_size
        ]

    def first_in_line(self, legs: Sequence[Leg], girth: float = 1) -> tuple[Ball, float] | None:
        """What a missile would hit if the balls stood still, and after flying how far."""
        if girth not in self._guides or self._guides[girth].missile.legs != legs:
            self._guides[girth] = Flight(Missile(legs, 0), self.level.course)
        for leg in legs:
            balls = self._guides[girth].balls_near(self.chains, leg.start, leg.end)
            if hit := self.colliders.first_hit(*leg.line, balls, girth):
                return hit.ball, leg.start + math.dist(leg.origin, hit.center)
        return None

    def land(self, ball: Ball, hit: Hit, combo: Combo) -> Landed:
        hit = self.colliders.shoved_clear(hit, self)
        chain = self.chains[hit.ball.track]
        self.colliders.land(ball, hit, chain.room_beside(hit.ball, hit.ahead))
        chain.insert(ball, hit.ball, hit.ahead, combo)
        return Landed(ball.color, *hit.center)

    def settle(self, chain: Chain, ball: Ball) -> list[Event]:
        """A shot has finished landing."""
        combo = chain.landing.pop(ball, None)
        # It may have popped already, with another shot that landed in this step. A stone is no player's shot.
        if combo is None or ball.color is Color.STONE:
            return []
        run = chain.run_at(ball)
        if len(run) < SHORTEST_RUN:
            self.streak = 0
            return []
        self.streak += 1
        return self._pop(run, combo, self.streak)

    def close_gap(self, chain: Chain, contact: Contact) -> list[Event]:
        run, combo = chain.run_at(contact.ahead, across=contact.behind), contact.combo
        # A shot that fills a gap as it lands makes a match of its own, once it is in place.
        fills_it = any(chain.landing.get(ball) is combo for ball in run)
        if fills_it or contact.behind not in chain.neighbors(contact.ahead):
            return []
        pops = len(run) >= SHORTEST_RUN
        combo.depth += pops
        if self.level.speed_of(chain.index):
            chain.knock_back(contact.ahead, _COMBO_KNOCK * combo.depth if pops else _PLAIN_KNOCK)
        joined = Joined(*chain.track.point(contact.ahead.distance - 0.5))
        return [joined, *self._pop(run, combo, streak=0)] if pops else [joined]

    def destroy(self, balls: Sequence[Ball], by: str, combo: Combo) -> list[Event]:
        return [*self._break(balls, by, combo), *self._tell_features(balls, combo)] if balls else []

    def pluck(self, ball: Ball) -> list[Event]:
        """Take a ball out whole."""
        combo = Combo(is_lick=True)
        self.chains[ball.track].pluck(ball, combo)
        return self._tell_features([ball], combo)

    def clear(self) -> tuple[SeenBall, ...]:
        """Take every ball away, for no points and with nothing set off."""
        return self._remove(list(self), Combo())

    def _pop(self, run: Sequence[Ball], combo: Combo, streak: int) -> list[Event]:
        """Every ball has gone before the features hear of any, so that a bomb can't destroy one again."""
        pop = Pop(list(run), combo, is_shots_own=streak > 0)
        happened = [event for feature in self.features for event in feature.popping(self, pop)]
        if seen := self._remove(pop.balls, combo):
            happened[:0] = Popped(seen, combo.depth, from_lick=combo.is_lick), pop_score(seen, combo, streak)
        for by, balls in pop.broken.items():
            happened += self._break(balls, by, combo)
        return happened + self._tell_features(
            [ball for balls in (pop.balls, *pop.broken.values()) for ball in balls], combo
        )

    def _break(self, balls: Sequence[Ball], by: str, combo: Combo) -> list[Event]:
        seen = self._remove(balls, combo)
        return [Popped(seen, 0, by), Scored(POINTS_PER_BALL * len(seen), *middle_of(seen))]

    def _remove(self, balls: Sequence[Ball], combo: Combo) -> tuple[SeenBall, ...]:
        gone = set(balls)
        for track in {ball.track for ball in balls}:
            self.chains[track].remove(gone, combo)
        return tuple(ball.seen(self.level.course) for ball in balls)

    def _tell_features(self, gone: Sequence[Ball], combo: Combo) -> list[Event]:
        return [
            event for ball in gone for feature in self.features for event in feature.popped(self, ball, combo)
        ]
