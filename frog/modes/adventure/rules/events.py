"""What happens only in Adventure. A feature keeps its own events in its module."""

from frog.core.events import Event, event_class
from frog.marbles.rules.balls import SeenBall


@event_class
class GoalReached(Event):
    kind = "goal_reached"


@event_class
class TimeRanOut(Event):
    """The balls that were left are taken away, for no points."""

    kind = "time_ran_out"
    balls: tuple[SeenBall, ...]
