"""What a game of any marble mode shows of itself."""

from abc import abstractmethod
from random import Random
from typing import Generic

from frog.core.game import Game
from frog.core.state import PART, RANDOM, Kept, Whole
from frog.marbles.rules.balls import Color, SeenBall
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.shooter import HandT, Shooter


class MarbleGame(Game, Generic[HandT]):
    level: MarbleLevel
    shooter: Shooter[HandT]
    _random: Random  # The one generator that all of its parts draw from.

    kept = Kept(steps=Whole(0, 10**9), random=RANDOM.at("_random"), shooter=PART)

    @property
    @abstractmethod
    def balls(self) -> tuple[SeenBall, ...]:
        """Track by track, entrance first."""

    @property
    def score(self) -> int:
        return self.shooter.score

    @score.setter
    def score(self, score: int) -> None:
        self.shooter.score = score

    @property
    def licks(self) -> int:
        return 0

    @property
    def boss(self) -> object:
        return None

    @property
    def frog(self) -> Frog:
        return self.shooter.frog

    @property
    def hand(self) -> HandT:
        return self.shooter.hand

    @property
    def loaded(self) -> Color | None:
        return next(iter(self.hand.colors), None)

    @property
    def upcoming(self) -> tuple[Color, ...]:
        return tuple(self.hand.colors[1:])
