"""Wild: the next ball is wild."""

from collections.abc import Sequence

from frog.core.events import Event, event_class
from frog.core.state import COUNT, Kept
from frog.marbles.rules.balls import Ball, Color, SeenBall
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board


@event_class
class TurnedWild(Event):
    kind = "turned_wild"


class Wild(PowerUp):
    id = "wild"
    by_default = False

    owed = 0

    kept = Kept(owed=COUNT)

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        self.owed += 1
        return ()

    def step(self, board: Board) -> Sequence[Event]:
        """It waits for a ball that the tongue is bringing, and for a wild one to be fired."""
        if not self.owed or board.is_busy or board.shooter.hand.colors[:1] == (Color.WILD,):
            return ()
        self.owed -= 1
        board.shooter.hand.load(Color.WILD)
        return [TurnedWild()]
