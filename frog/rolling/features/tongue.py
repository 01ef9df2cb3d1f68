"""The tongue: a lick pulls the first ball that it touches out of the chain, and into the mouth."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from frog.core.events import Event, event_class
from frog.core.game import steps
from frog.core.state import NOT_KEPT, Capped, Kept, Maybe, require
from frog.marbles.rules.balls import COLOR, Ball, Color, SeenBall
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.missiles import MISSILE, Leg, Missile
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField, Pop, SpecialShot, Sweep
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

if TYPE_CHECKING:
    from frog.rolling.rules.game import RollingGame

MOST_LICKS = 3
POPS_FOR_A_LICK = 4
RETURN_STEPS = steps(0.19)
_REACH_SECONDS = 0.11  # However far the ball is, so that a lick always feels the same and needs no lead.
_SHORTEST_REACH, _USUAL_REACH = 120, 700  # Pixels. The second sets the speed when no ball is in line.


class Tip(Missile):
    id = "tongue"
    girth = 0.4  # Narrow, so that it takes the ball that was aimed at.
    hurts = False


@event_class
class Licked(Event):
    """The tongue has left the mouth."""

    kind = "licked"


@event_class
class OutOfLicks(Event):
    kind = "out_of_licks"


@event_class
class Plucked(Event):
    kind = "plucked"
    ball: SeenBall
    neighbors: tuple[SeenBall, ...]


@event_class
class Slipped(Event):
    """The tongue has touched stone or ice."""

    kind = "slipped"
    ball: SeenBall


@event_class
class Gulped(Event):
    """The tongue is back, with a ball or without."""

    kind = "gulped"
    color: Color | None


@event_class
class LickEarned(Event):
    kind = "lick_earned"
    licks: int


class Tongue(Feature):
    id = "tongue"
    level_field: ClassVar[LevelField | None] = (
        bool,
        Field(
            default=False, description="True gives the frog its lick, which pulls a ball out of the chain."
        ),
    )

    kept = Kept(
        licks=Capped(MOST_LICKS),
        pops=Capped(POPS_FOR_A_LICK - 1),
        tip=Maybe(MISSILE),
        returned=Capped(RETURN_STEPS),
        catch=Maybe(COLOR),
        _surveyed=NOT_KEPT,
    )

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self.licks = 1
        self.pops = 0  # Toward the next lick.
        self.tip: Tip | None = None  # While the tongue is out. Once it is spent, the tongue is coming back.
        self.returned = 0  # Steps since then.
        self.catch: Color | None = None
        self._surveyed: tuple[list[Ball], bool] | None = None

    def restored(self, game: "RollingGame") -> None:
        if tip := self.tip:
            require(isinstance(tip, Tip) and (tip.spent or tip in game.shots.flying), "the tongue is astray")
            require(self.licks or self.returned, "the tongue is out without a lick")

    @property
    def is_busy(self) -> bool:
        return self.tip is not None

    def has_shot(self, board: Board) -> bool:
        """On a board that stands still, only if there is a ball that the tongue can get."""
        if not self.licks:
            return False
        if self.level.top_speed:
            return True
        if not self._surveyed or self._surveyed[0] != list(board):
            flights = Layout(board.shooter.mount, board.shooter.frog.barriers).flights(Tip.girth, rebounds=0)
            hits = (board.colliders.first_hit(*legs[0].line, board, Tip.girth) for legs in flights)
            self._surveyed = list(board), any(hit and sticks_to(hit.ball) for hit in hits)
        return self._surveyed[1]

    def lick(self, board: Board) -> SpecialShot | None:
        if not self.licks:
            return SpecialShot((), OutOfLicks())
        legs = line_of_lick(board.shooter.frog)
        sight = board.first_in_line(legs, Tip.girth)
        reach = sight[1] if sight else min(_USUAL_REACH, legs[0].end)
        self.tip, self.returned = Tip(legs, max(reach, _SHORTEST_REACH) / _REACH_SECONDS), 0
        return SpecialShot([self.tip], Licked())

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        if sweep.missile is not self.tip:
            return ()
        if not (hit := board.colliders.first_hit(sweep.start, sweep.end, sweep.near, Tip.girth)):
            return ()
        sweep.stop(hit.center)
        seen = hit.ball.seen(self.level.course)
        if not sticks_to(hit.ball):
            return [Slipped(seen)]
        self.catch, sweep.missile.prize = seen.color, self.id
        beside = board.chains[seen.track].neighbors(hit.ball)
        return [Plucked(seen, tuple(ball.seen(self.level.course) for ball in beside)), *board.pluck(hit.ball)]

    def step(self, board: Board) -> Sequence[Event]:
        if not (self.tip and self.tip.spent):
            return ()
        if self.tip.prize and not self.returned:
            self.licks -= 1
        self.returned += 1
        if self.returned < RETURN_STEPS:
            return ()
        gulped, self.tip, self.catch = Gulped(self.catch), None, None
        if gulped.color:
            board.shooter.hand.load(gulped.color)
        return [gulped]

    def popping(self, board: Board, pop: Pop) -> Sequence[Event]:
        if not pop.is_shots_own or self.licks == MOST_LICKS:
            return ()
        self.pops = (self.pops + 1) % POPS_FOR_A_LICK
        if self.pops:
            return ()
        self.licks += 1
        return [LickEarned(self.licks)]


def line_of_lick(frog: Frog) -> list[Leg]:
    return frog.line_of_fire(girth=Tip.girth, rebounds=0)


def sticks_to(ball: Ball) -> bool:
    return not (ball.frozen or ball.color is Color.STONE)
