"""Adventure's rules: a rolling game, and the objective that wins it."""

from dataclasses import replace
from random import Random

from frog.core.events import Bonus, Event, Outcome, Scored
from frog.core.game import STEP
from frog.core.state import PART, Kept
from frog.marbles.rules.balls import SeenBall
from frog.modes.adventure.features.boss.boss import Boss
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.objectives import objective_for
from frog.modes.adventure.rules.events import GoalReached, TimeRanOut
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.result import Result
from frog.rolling.rules.drive import LAST_STRETCH
from frog.rolling.rules.game import RollingGame


class AdventureGame(RollingGame):
    level: AdventureLevel

    kept = Kept(objective=PART)

    def __init__(self, level: AdventureLevel, random: Random) -> None:
        self.objective = objective_for(level)
        self.records_need_a_win = self.objective.can_be_won
        self.is_puzzle = self.objective.is_puzzle
        self.uses_lives = self.objective.can_be_won and not level.shot_limit
        self.result: Result | None = None
        super().__init__(level, random, self.objective)

    @property
    def multiplier(self) -> int:
        return self.objective.multiplier(self)

    @property
    def marked(self) -> tuple[SeenBall, ...]:
        return () if self.outcome else tuple(ball.seen(self.level.course) for ball in self.prized)

    @property
    def boss(self) -> Boss | None:
        return self.feature(BossFeature).boss if BossFeature.applies_to(self.level) else None

    @property
    def stars(self) -> int:
        return self.objective.stars(self, self.result) if self.result else 0

    @property
    def is_passed(self) -> bool:
        return self.outcome is Outcome.WON

    def _multiplied(self, event: Event) -> Event:
        if isinstance(event, Scored) and self.multiplier > 1:
            return replace(event, points=event.points * self.multiplier)
        return event

    def _add_up_points(self, happened: list[Event]) -> list[Event]:
        """Points count toward the goal wherever they came from."""
        before = self.score
        happened = super()._add_up_points(list(map(self._multiplied, happened)))
        if self.score > before and self.emitting and self.objective.is_goal_reached(self):
            self.objective.emitting = False
            for drive in self._drives:
                drive.roll_back()
            happened.append(GoalReached())
        return happened

    def _judge(self) -> list[Event]:
        if self.objective.is_won(self) and not self.board.is_busy:
            return self._win()
        if self.objective.is_time_up(self) and not self.board.is_busy:
            return [TimeRanOut(self.board.clear()), *self._end(Outcome.TIME_UP)]
        return super()._judge()

    def _win(self) -> list[Event]:
        unused = [max(0, chain.track.length - self.farthest[chain.index]) for chain in self.chains]
        self.result = result = Result(
            self.steps * STEP, self.level.par_seconds, sum(unused), min(unused) > LAST_STRETCH
        )
        self.score += result.track_bonus + result.time_bonus
        track = self.chains[0].track
        bonuses = (
            Scored(result.track_bonus, *track.point(track.length), bonuses=(Bonus("unused_track"),)),
            Scored(result.time_bonus, self.frog.x, self.frog.y - 60, bonuses=(Bonus("under_par"),)),
        )
        return [*(bonus for bonus in bonuses if bonus.points), *self._end(Outcome.WON)]
