"""Ice: it matches as its color, but the pop only thaws it."""

from collections.abc import Sequence

from frog.core.events import Event, event_class
from frog.marbles.rules.balls import SeenBall
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, Pop


@event_class
class Thawed(Event):
    kind = "thawed"
    balls: tuple[SeenBall, ...]


class IceBalls(Feature):
    id = "ice"

    def popping(self, board: Board, pop: Pop) -> Sequence[Event]:
        if not (frozen := [ball for ball in pop.balls if ball.frozen]):
            return ()
        pop.balls = [ball for ball in pop.balls if not ball.frozen]
        for ball in frozen:
            ball.frozen = False
        return [Thawed(tuple(ball.seen(self.level.course) for ball in frozen))]
