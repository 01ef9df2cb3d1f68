"""What happens only in Versus. An event's `player` is the one whose side it is on."""

from frog.core.events import Event, event_class


@event_class
class Counted(Event):
    """The countdown. At 0 the round begins."""

    kind = "counted"
    number: int


@event_class
class StonesSent(Event):
    """A pop here has put them in the rival's queue."""

    kind = "stones_sent"
    count: int
    x: float
    y: float


@event_class
class StonesCancelled(Event):
    """A pop here has taken them out of the player's own queue."""

    kind = "stones_cancelled"
    count: int
    x: float
    y: float


@event_class
class StonesArrived(Event):
    """They have begun to shove in at the player's entrance."""

    kind = "stones_arrived"
    count: int


@event_class
class Decided(Event):
    """A chain is in its hole. The round ends once that has been swallowed."""

    kind = "decided"
    winner: int | None  # None if both chains went in at the same step.
