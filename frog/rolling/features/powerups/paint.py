"""Paint: the next shot gives its color to the balls around where it lands."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event, event_class
from frog.core.state import COUNT, Kept, ListOf, require
from frog.marbles.rules.balls import COLORS, Ball, Color, SeenBall
from frog.marbles.rules.missiles import MISSILE, Shot
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board
from frog.rolling.rules.level import RollingLevel

PAINT_RADIUS = 2.3  # Diameters.


@event_class
class Painted(Event):
    kind = "painted"
    color: Color
    x: float
    y: float
    balls: tuple[SeenBall, ...]  # As they were.


class Paint(PowerUp):
    id = "paint"
    by_default = False

    kept = Kept(charges=COUNT, wet=ListOf(MISSILE))

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self.charges = 0
        self.wet: list[Shot] = []  # The shots in the air that carry it.

    def restored(self, _game: object) -> None:
        require(all(isinstance(shot, Shot) for shot in self.wet), "only a ball can carry paint")

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        self.charges += 1
        return ()

    def launched(self, shot: Shot) -> None:
        """A wild ball has no color to give, so the paint waits for the next."""
        self.wet = [each for each in self.wet if not each.spent]
        if self.charges and shot.color in COLORS:
            self.charges -= 1
            self.wet.append(shot)

    def landed(self, board: Board, shot: Shot, ball: Ball) -> Sequence[Event]:
        if shot not in self.wet:
            return ()
        center = self.level.course.tracks[ball.track].point(ball.distance)
        splashed = [each for each in board.within(center, PAINT_RADIUS) if each.color in COLORS]
        seen = tuple(each.seen(self.level.course) for each in splashed)
        for each in splashed:
            each.color = shot.color
        return [Painted(shot.color, *center, seen)]
