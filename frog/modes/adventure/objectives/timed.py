"""Challenge: three minutes in which to score, with no goal."""

from collections.abc import Sequence
from typing import NamedTuple

from frog.core.events import Event, event_class
from frog.core.formatting import format_number
from frog.core.game import STEPS_PER_SECOND, steps
from frog.core.geometry import clamp
from frog.core.messages import tr
from frog.core.state import Capped, Kept, require
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.rules.level import CHALLENGE, AdventureLevel
from frog.modes.adventure.rules.objective import Objective
from frog.rolling.rules.supply import Status

SECONDS = 180
LAST_SECONDS = 10  # Each of them is counted down.
_STEPS = steps(SECONDS)
_REMINDERS = 60, 30  # Seconds left.
# The pace follows the leading chain, so a good player is never short of balls and a fair one lasts.
_FAR_BACK, _FASTEST = 0.25, 1.8  # A share of the track, and the pace there.
_FAR_ON, _SLOWEST = 0.8, 0.4
_FIRST_PACE, _LAST_PACE = 0.9, 1.45
_USUAL_TARGET, _ACE_TO_TARGET = 110_000, 1.5  # From bot games with four colors.
_FOR_A_COLOR = 0.75


class Goals(NamedTuple):
    target: int
    ace: int


def goals_of(level: AdventureLevel) -> Goals:
    """They are the same on every skill, since the bots score much the same on each."""
    if file := level.features[Multiplier.id]:
        return Goals(file.target, file.ace)
    estimate = _USUAL_TARGET * _FOR_A_COLOR ** max(0, level.colors - 4)
    return Goals(int(round(estimate, -3)), int(round(estimate * _ACE_TO_TARGET, -3)))


@event_class
class GoalBeaten(Event):
    kind = "goal_beaten"
    is_ace: bool


@event_class
class TimeIsShort(Event):
    kind = "time_is_short"
    seconds: int


class Timed(Objective):
    can_be_won = False

    kept = Kept(beaten=Capped(len(Goals._fields)))

    def __init__(self, level: AdventureLevel) -> None:
        super().__init__(level)
        self.goals = goals_of(level)
        self.beaten = 0  # Of the two goals.

    def restored(self, _game: Status) -> None:
        require(self.emitting, "its balls have stopped")

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return level.variant == CHALLENGE

    def seconds_left(self, status: Status) -> float:
        return max(0, _STEPS - status.steps) / STEPS_PER_SECOND

    def progress(self, status: Status) -> float:
        return min(1, status.score / self.goals.ace)

    def caption(self, status: Status) -> str:
        target, ace = map(format_number, self.goals)
        return (tr("Target {target}", target=target), tr("Ace {ace}", ace=ace), tr("Ace!"))[self.beaten]

    def briefing(self) -> Sequence[str]:
        target, ace = map(format_number, self.goals)
        return tr("Three minutes"), tr("Target {target}", target=target), tr("Ace {ace}", ace=ace)

    def hint(self) -> str:
        return tr("Pop the ball in the golden ring before it fades, to multiply every point.")

    def multiplier(self, status: Status) -> int:
        return status.feature(Multiplier).value

    def is_time_up(self, status: Status) -> bool:
        return status.steps >= _STEPS

    def step(self, status: Status) -> Sequence[Event]:
        happened: list[Event] = []
        while self.beaten < len(self.goals) and status.score >= self.goals[self.beaten]:
            self.beaten += 1
            happened.append(GoalBeaten(is_ace=self.beaten == len(self.goals)))
        seconds, part = divmod(_STEPS - status.steps, STEPS_PER_SECOND)
        if not part and (0 < seconds <= LAST_SECONDS or seconds in _REMINDERS):
            happened.append(TimeIsShort(seconds))
        return happened

    def chain_pace(self, status: Status, pace: float) -> float:
        lead = max(chain.front / chain.track.length for chain in status.chains)
        by_lead = _FASTEST + (_SLOWEST - _FASTEST) * clamp((lead - _FAR_BACK) / (_FAR_ON - _FAR_BACK))
        return pace * by_lead * (_FIRST_PACE + (_LAST_PACE - _FIRST_PACE) * clamp(status.steps / _STEPS))
