"""What happens only to rolling chains. A feature keeps its own events in its module."""

from frog.core.events import Event, event_class
from frog.marbles.rules.balls import Color


@event_class
class GapPassed(Event):
    kind = "gap_passed"
    x: float
    y: float


@event_class
class Swallowed(Event):
    kind = "swallowed"
    color: Color
    track: int
