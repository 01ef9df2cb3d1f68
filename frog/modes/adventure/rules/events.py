"""What happens only in Adventure. A feature keeps its own events in its module."""

from dataclasses import dataclass

from frog.core.events import Event
from frog.marbles.rules.balls import SeenBall


@dataclass(frozen=True)
class GoalReached(Event):
    kind = "goal_reached"


@dataclass(frozen=True)
class TimeRanOut(Event):
    """The balls that were left are taken away, for no points."""

    kind = "time_ran_out"
    balls: tuple[SeenBall, ...]
