"""All the chains together, and what takes balls off them. Each method gives the events that it caused."""

from collections.abc import Iterator, Sequence

from frog.core.events import Event, Scored
from frog.marbles.rules.balls import SHORTEST_RUN, Ball, SeenBall
from frog.marbles.rules.colliders import Colliders
from frog.marbles.rules.events import Joined, Popped
from frog.modes.adventure.rules.chain import Chain, Contact
from frog.modes.adventure.rules.feature import Feature
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.scoring import POINTS_PER_BALL, Combo, middle_of, pop_score

_COMBO_KNOCK, _PLAIN_KNOCK = 1.4, 0.5  # Diameters; the first is for each step of a combo.


class Board:
    def __init__(self, level: AdventureLevel, chains: Sequence[Chain], features: Sequence[Feature]) -> None:
        self.level, self.chains, self.features = level, chains, features
        self.colliders = Colliders(level.course, level.ball_size)
        self.streak = 0  # Popping shots in a row.

    def __iter__(self) -> Iterator[Ball]:
        for chain in self.chains:
            yield from chain

    def settle(self, chain: Chain, ball: Ball) -> list[Event]:
        """A shot has finished landing."""
        combo = chain.landing.pop(ball, None)
        if combo is None:  # It has already popped, with another shot that landed in this step.
            return []
        run = chain.run_at(ball)
        if len(run) < SHORTEST_RUN:
            self.streak = 0
            return []
        self.streak += 1
        return self._pop(run, combo, self.streak)

    def close_gap(self, chain: Chain, contact: Contact) -> list[Event]:
        run, combo = chain.run_at(contact.ahead), contact.combo
        # A shot that fills a gap as it lands makes a match of its own, once it is in place.
        if contact.behind not in run or any(chain.landing.get(ball) is combo for ball in run):
            return []
        pops = len(run) >= SHORTEST_RUN
        combo.depth += pops
        if self.level.speed:
            chain.knock_back(contact.ahead, _COMBO_KNOCK * combo.depth if pops else _PLAIN_KNOCK)
        joined = Joined(*chain.track.point(contact.ahead.distance - 0.5))
        return [joined, *self._pop(run, combo, streak=0)] if pops else [joined]

    def destroy(self, balls: Sequence[Ball], by: str, combo: Combo) -> list[Event]:
        if not balls:
            return []
        seen = self._remove(balls, combo)
        scored = Scored(POINTS_PER_BALL * len(seen), *middle_of(seen))
        return [Popped(seen, 0, by), scored, *self._tell_features(balls, combo)]

    def _pop(self, run: Sequence[Ball], combo: Combo, streak: int) -> list[Event]:
        seen = self._remove(run, combo)
        return [
            Popped(seen, combo.depth),
            pop_score(seen, combo, streak),
            *self._tell_features(run, combo),
        ]

    def _remove(self, balls: Sequence[Ball], combo: Combo) -> tuple[SeenBall, ...]:
        gone = set(balls)
        for track in {ball.track for ball in balls}:
            self.chains[track].remove(gone, combo)
        return tuple(ball.seen(self.level.course) for ball in balls)

    def _tell_features(self, gone: Sequence[Ball], combo: Combo) -> list[Event]:
        return [
            event for ball in gone for feature in self.features for event in feature.popped(self, ball, combo)
        ]
