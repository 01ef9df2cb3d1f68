"""Brings new balls to the back of a chain."""

from collections.abc import Sequence
from random import Random

from frog.core.state import COUNT, PART, Kept
from frog.marbles.rules.balls import Ball, Color, Marble
from frog.marbles.rules.dealer import Dealer
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.feature import Feature
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.segment import TOUCHING, Segment

BIRTHPLACE = -0.7  # Wholly under the entrance's roof.


class Emitter:
    kept = Kept(dealer=PART.at("_dealer"), trains=COUNT.at("_trains"))

    def __init__(self, level: RollingLevel, random: Random, features: Sequence[type[Feature]]) -> None:
        self._level, self._random, self._features = level, random, features
        self._dealer = Dealer(random, level.colors_dealt, level.repeat, level.palette)
        self._trains = 0

    def deal(self, count: int) -> list[Marble]:
        """A train of balls, from the rear. Its streaks are its own, whatever was dealt to other tracks."""
        self._trains += 1
        colors: list[Color] = []
        for _ in range(count):
            colors.append(self._dealer.after(colors[-1] if colors else None, f"train {self._trains}"))
        return [self._marble(color) for color in reversed(colors)]

    def send(self, chain: Chain, train: Sequence[Marble]) -> None:
        """Line it up behind the entrance."""
        rear = BIRTHPLACE + 1 - len(train)
        if train:
            chain.add_wave([Ball.of(marble, rear + place, chain.index) for place, marble in enumerate(train)])

    def feed(self, chain: Chain) -> None:
        """Add balls while there is room. There is none while any that were rolled back are outside."""
        rear = chain.segments[0] if chain.segments else None
        if rear is None or rear.balls[0].last_distance > 0.5 + TOUCHING:
            chain.segments.insert(0, Segment([Ball.of(self._next(chain, None), BIRTHPLACE, chain.index)]))
            return
        while (tail := rear.balls[0]).distance >= BIRTHPLACE + 1:
            ball = Ball.of(self._next(chain, rear), tail.distance - 1, chain.index)
            ball.last_distance = tail.last_distance - 1
            rear.balls.insert(0, ball)

    def _next(self, chain: Chain, behind: Segment | None) -> Marble:
        if behind:
            self._dealer.take_over(str(chain.index), (ball.color for ball in reversed(behind.balls)))
        return self._marble(self._dealer.after(behind.tail.color if behind else None, str(chain.index)))

    def _marble(self, color: Color) -> Marble:
        specials = (feature.deal(self._level, self._random, color) for feature in self._features)
        return next(filter(None, specials), color)
