"""What power-ups share. Each goes off when a ball that bears its id is popped."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from frog.core.events import Event, event_class
from frog.core.state import COUNT, Kept
from frog.marbles.rules.balls import Ball, SeenBall
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature
from frog.rolling.rules.scoring import Combo


@event_class
class PowerAppeared(Event):
    kind = "power_appeared"
    power: str
    x: float
    y: float


@event_class
class PowerFired(Event):
    kind = "power_fired"
    power: str
    source: SeenBall
    victims: tuple[SeenBall, ...]


class PowerUp(Feature, ABC):
    by_default: ClassVar[bool] = True  # Whether a level that names no power-ups has it.

    @abstractmethod
    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        """Take effect, and give the balls to destroy."""

    def popped(self, board: Board, ball: Ball, combo: Combo) -> Sequence[Event]:
        if ball.power != self.id:
            return ()
        source = ball.seen(self.level.course)
        victims = self.trigger(board, source)
        fired = PowerFired(self.id, source, tuple(victim.seen(self.level.course) for victim in victims))
        return [fired, *board.destroy(victims, self.id, combo)]


class TimedPowerUp(PowerUp):
    duration: ClassVar[int]  # Steps.
    steps_left = 0
    steps_active = 0  # Since it began. Taking another while it lasts does not reset this.

    kept = Kept(steps_left=COUNT, steps_active=COUNT)

    def restored(self, _game: object) -> None:
        self.steps_left = min(self.steps_left, self.duration)

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        self.steps_left = self.duration
        return ()

    def step(self, board: Board) -> Sequence[Event]:
        if self.steps_left:
            self.steps_left -= 1
            self.steps_active = self.steps_active + 1 if self.steps_left else 0
        return ()
