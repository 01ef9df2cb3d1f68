"""What happens only to rolling chains. A feature keeps its own events in its module."""

from dataclasses import dataclass

from frog.core.events import Event
from frog.marbles.rules.balls import Color


@dataclass(frozen=True)
class GapPassed(Event):
    kind = "gap_passed"
    x: float
    y: float


@dataclass(frozen=True)
class Swallowed(Event):
    kind = "swallowed"
    color: Color
    track: int
