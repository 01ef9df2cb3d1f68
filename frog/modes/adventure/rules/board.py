"""What takes balls off the tracks: matches, combos and power-ups. Each method gives what happened."""

import math
from collections.abc import Sequence

from frog.core import events
from frog.core.events import Event
from frog.core.level import AdventureLevel
from frog.marbles.rules.balls import SHORTEST_RUN, Ball, Power, SeenBall
from frog.modes.adventure.features.coins import BOMB_RADIUS, Powers
from frog.modes.adventure.rules.chain import Chain, Contact
from frog.modes.adventure.rules.scoring import POINTS_PER_BALL, Combo, middle_of, pop_score

_COMBO_KNOCK, _PLAIN_KNOCK = 1.4, 0.5  # Diameters; the first is for each step of a combo.


class Popping:
    def __init__(self, level: AdventureLevel, chains: Sequence[Chain], powers: Powers) -> None:
        self.streak = 0
        self._level, self._chains, self._powers = level, chains, powers

    def settle(self, chain: Chain, ball: Ball) -> list[Event]:
        """A shot is in place."""
        combo = chain.landing.pop(ball, None)
        if combo is None:  # It went with the run of another that settled in this step.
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
        if self._level.speed:
            chain.knock_back(contact.ahead, _COMBO_KNOCK * combo.depth if pops else _PLAIN_KNOCK)
        joined = events.Joined(*chain.track.point(contact.ahead.distance - 0.5))
        return [joined, *self._pop(run, combo, streak=0)] if pops else [joined]

    def destroy(self, balls: Sequence[Ball], by: Power, combo: Combo) -> list[Event]:
        if not balls:
            return []
        seen = self._remove(balls, combo)
        scored = events.Scored(POINTS_PER_BALL * len(seen), *middle_of(seen))
        return [events.Popped(seen, 0, by), scored, *self._fire_powers(balls, combo)]

    def _pop(self, run: Sequence[Ball], combo: Combo, streak: int) -> list[Event]:
        seen = self._remove(run, combo)
        return [
            events.Popped(seen, combo.depth),
            pop_score(seen, combo, streak),
            *self._fire_powers(run, combo),
        ]

    def _remove(self, balls: Sequence[Ball], combo: Combo) -> tuple[SeenBall, ...]:
        gone = set(balls)
        for track in {ball.track for ball in balls}:
            self._chains[track].remove(gone, combo)
        return tuple(ball.seen(self._level.course) for ball in balls)

    def _fire_powers(self, gone: Sequence[Ball], combo: Combo) -> list[Event]:
        happened: list[Event] = []
        for ball in gone:
            if power := self._powers.collect(ball):
                source = ball.seen(self._level.course)
                victims = self._victims(power, source)
                reached = tuple(victim.seen(self._level.course) for victim in victims)
                happened += [events.PowerFired(power, source, reached), *self.destroy(victims, power, combo)]
        return happened

    def _victims(self, power: Power, source: SeenBall) -> list[Ball]:
        balls = (ball for chain in self._chains for ball in chain)
        if power is Power.LIGHTNING:
            return [ball for ball in balls if ball.color == source.color]
        if power is Power.BOMB:
            reach = BOMB_RADIUS * self._level.ball_size
            return [
                ball
                for ball in balls
                if not (seen := ball.seen(self._level.course)).hidden
                and math.dist((seen.x, seen.y), (source.x, source.y)) <= reach
            ]
        return []
