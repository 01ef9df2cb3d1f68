"""What happens only in Snack Dash."""

from dataclasses import dataclass

from frog.core.events import Ended, Event


@dataclass(frozen=True)
class Leapt(Event):
    kind = "leapt"


@dataclass(frozen=True)
class Ate(Event):
    kind = "ate"
    x: float
    y: float


@dataclass(frozen=True)
class JarTaken(Event):
    kind = "jar_taken"
    x: float
    y: float


@dataclass(frozen=True)
class GatesMoved(Event):
    kind = "gates_moved"
    shooed: tuple[tuple[float, float], ...]  # Where things were in the lanes that closed.


@dataclass(frozen=True)
class CountedDown(Event):
    """One of the round's last seconds has begun."""

    kind = "counted_down"


@dataclass(frozen=True)
class Caught(Ended):
    cat: int  # Its number.
