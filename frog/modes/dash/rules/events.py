"""What happens only in Snack Dash."""

from dataclasses import dataclass

from frog.core.events import Ended, Event, event_class


@event_class
class Leapt(Event):
    kind = "leapt"


@event_class
class Ate(Event):
    kind = "ate"
    x: float
    y: float


@event_class
class JarTaken(Event):
    kind = "jar_taken"
    x: float
    y: float


@event_class
class GatesMoved(Event):
    kind = "gates_moved"
    shooed: tuple[tuple[float, float], ...]  # Where things were in the lanes that closed.


@event_class
class CountedDown(Event):
    """One of the round's last seconds has begun."""

    kind = "counted_down"


@dataclass(frozen=True)
class Caught(Ended):
    cat: int  # Its number.
