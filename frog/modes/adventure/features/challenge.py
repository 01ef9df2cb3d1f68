"""Challenge's multiplier. One ball at a time is marked, and popping it in time raises the multiplier."""

import math
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar, Self

from pydantic import Field, model_validator

from frog.content.levelfile.fields import Score, Section
from frog.core.events import Bonus, Event, Scored, event_class
from frog.core.game import steps
from frog.core.geometry import Point, distance_to_line
from frog.core.state import COUNT, Capped, Kept, Maybe, require
from frog.marbles.rules.balls import BALL, Ball
from frog.modes.adventure.rules.level import CHALLENGE
from frog.rolling.features.powerups.marks import can_be_marked
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import Combo

if TYPE_CHECKING:
    from frog.modes.adventure.rules.game import AdventureGame

MOST_MULTIPLIER = 9
MARK_STEPS = steps(10)
_FIRST_WAIT, _RETRY = steps(4), steps(0.5)
_WAIT_SECONDS = 5, 8
_POINTS_AT_THE_TOP = 200  # For a marked ball, once the multiplier can rise no more. It multiplies them too.
_OPEN_AHEAD = 0, 2, 4, 6, 8  # Diameters. A fair mark is not about to roll out of sight.


class ChallengeFile(Section):
    target: Score
    """The score to beat."""
    ace: Score
    """A higher one, for the best players."""

    @model_validator(mode="after")
    def _ace_is_higher(self) -> Self:
        if self.ace <= self.target:
            raise ValueError(f"the ace ({self.ace}) must be higher than the target ({self.target})")
        return self


@event_class
class BallMarked(Event):
    kind = "ball_marked"
    x: float
    y: float


@event_class
class MarkFaded(Event):
    kind = "mark_faded"
    x: float
    y: float


@event_class
class MarkPopped(Event):
    kind = "mark_popped"
    x: float
    y: float
    multiplier: int  # From now on.
    has_risen: bool


class Multiplier(Feature):
    id = "challenge"
    level_field: ClassVar[LevelField | None] = (
        ChallengeFile | None,
        Field(
            default=None,
            description="The two scores to beat in Challenge. Without it they are estimated.",
            examples=[{"target": 100_000, "ace": 150_000}],
        ),
    )

    kept = Kept(
        value=Capped(MOST_MULTIPLIER, least=1),
        ball=Maybe(BALL),
        steps_left=Capped(MARK_STEPS, least=1),
        offered=COUNT,
        caught=COUNT,
    )

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self.value = 1
        self.ball: Ball | None = None
        self.steps_left = _FIRST_WAIT  # Until the mark fades, or the next one comes.
        self.offered = self.caught = 0

    def restored(self, game: "AdventureGame") -> None:
        require(self.ball is None or self.ball in game.board, "the marked ball is in no chain")

    @classmethod
    def applies_to(cls, level: RollingLevel) -> bool:
        return level.variant == CHALLENGE

    @property
    def prized(self) -> Sequence[Ball]:
        return [self.ball] if self.ball else ()

    def step(self, board: Board) -> Sequence[Event]:
        self.steps_left -= 1
        if self.steps_left:
            return ()
        if self.ball:
            return [MarkFaded(*self._unmark(self.ball))]
        if not (ball := self._choose(board)):
            self.steps_left = _RETRY
            return ()
        self.ball, self.steps_left = ball, MARK_STEPS
        self.offered += 1
        return [BallMarked(*self._place(ball))]

    def popped(self, board: Board, ball: Ball, combo: Combo) -> Sequence[Event]:
        if ball is not self.ball:
            return ()
        place, rises = self._unmark(ball), self.value < MOST_MULTIPLIER
        self.caught += 1
        self.value += rises
        prize = [] if rises else [Scored(_POINTS_AT_THE_TOP, *place, bonuses=(Bonus("marked_ball"),))]
        return [MarkPopped(*place, self.value, rises), *prize]

    def _unmark(self, ball: Ball) -> Point:
        self.ball, self.steps_left = None, steps(self.random.uniform(*_WAIT_SECONDS))
        return self._place(ball)

    def _choose(self, board: Board) -> Ball | None:
        """One that the frog can hit, if there is any."""
        hides = self.level.course.hides
        in_view = [ball for ball in board if not hides(ball.track, ball.distance)]
        plain = list(filter(can_be_marked, in_view))
        self.random.shuffle(plain)
        frog, places = (board.shooter.frog.x, board.shooter.frog.y), list(map(self._place, in_view))
        fair = (
            ball
            for ball in plain
            if not any(hides(ball.track, ball.distance + ahead) for ahead in _OPEN_AHEAD)
            and self._is_in_line(frog, self._place(ball), places)
        )
        return next(fair, plain[0] if plain else None)

    def _is_in_line(self, frog: Point, place: Point, others: Sequence[Point]) -> bool:
        size = self.level.ball_size
        return not any(
            math.dist(other, place) > 1.5 * size and distance_to_line(other, frog, place) < size
            for other in others
        )

    def _place(self, ball: Ball) -> Point:
        return ball.position(self.level.course.tracks[ball.track])
