"""Puts the level's power-ups on balls from time to time, and takes them off again."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from frog.core.events import Event
from frog.core.game import steps
from frog.core.skill import Skill
from frog.core.state import WHOLE, Capped, Kept, MapOf, require
from frog.marbles.rules.balls import BALL, COLORS, Ball
from frog.rolling.features.powerups.power_up import PowerAppeared, PowerUp
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import Combo

if TYPE_CHECKING:
    from frog.rolling.rules.game import RollingGame

MARK_STEPS = steps(20)
_RARER_ON_HARD = 1.5


def can_be_marked(ball: Ball) -> bool:
    return ball.color in COLORS and not (ball.power or ball.lift or ball.frozen)


class Marks(Feature):
    id = "marks"

    kept = Kept(marked=MapOf(BALL, Capped(MARK_STEPS, least=1)), until_next=WHOLE.at("_until_next"))

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self.marked: dict[Ball, int] = {}  # The steps left to pop each.
        self._until_next = self._wait()

    def restored(self, game: "RollingGame") -> None:
        powers = {feature.id for feature in game.features if isinstance(feature, PowerUp)}
        bearers = [*self.marked, *(ball for ball in game.board if ball.power is not None)]
        require(all(ball.power in powers for ball in bearers), "a ball bears no known power-up")

    def mark(self, ball: Ball, power: str) -> None:
        ball.power, self.marked[ball] = power, MARK_STEPS

    def step(self, board: Board) -> Sequence[Event]:
        for ball, left in list(self.marked.items()):
            self.marked[ball] = left - 1
            if left == 1:
                ball.power = None
                del self.marked[ball]
        self._until_next -= 1
        return self._mark_one(board) if self.level.powerups and not self._until_next else ()

    def popped(self, board: Board, ball: Ball, combo: Combo) -> Sequence[Event]:
        self.marked.pop(ball, None)
        return ()

    def _mark_one(self, board: Board) -> Sequence[Event]:
        self._until_next, course = self._wait(), self.level.course
        unmarked = filter(can_be_marked, board)
        if not (in_view := [ball for ball in unmarked if not course.hides(ball.track, ball.distance)]):
            return ()
        ball, power = self.random.choice(in_view), self.random.choice(self.level.powerups)
        self.mark(ball, power)
        return [PowerAppeared(power, *ball.position(course.tracks[ball.track]))]

    def _wait(self) -> int:
        return steps(self.random.uniform(11, 19) * (_RARER_ON_HARD if self.level.skill is Skill.HARD else 1))
