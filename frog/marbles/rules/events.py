"""What happens in any marble mode."""

from frog.core.events import Event, event_class
from frog.marbles.rules.balls import Color, SeenBall


@event_class
class Fired(Event):
    kind = "fired"
    color: Color | None  # None when a feature fired something of its own.


@event_class
class Swapped(Event):
    kind = "swapped"


@event_class
class Recolored(Event):
    """A held ball's color had left the board."""

    kind = "recolored"


@event_class
class Missed(Event):
    kind = "missed"
    x: float
    y: float


@event_class
class Landed(Event):
    """A shot struck a ball and is going in."""

    kind = "landed"
    color: Color
    x: float
    y: float


@event_class
class Popped(Event):
    kind = "popped"
    balls: tuple[SeenBall, ...]
    combo: int  # 0 for the shot's own match, 1 for the first that follows from it, and so on.
    by: str | None = None  # The id of the feature that destroyed them, if no match did.
    from_lick: bool = False  # Whether a lick opened the gap that began the combo.


@event_class
class Joined(Event):
    """A gap has closed."""

    kind = "joined"
    x: float
    y: float


@event_class
class Rebounded(Event):
    kind = "rebounded"
    x: float  # Of the missile's middle.
    y: float
    normal: float  # The angle that points out of the barrier.
    count: int  # From 1.


@event_class
class Burst(Missed):
    """A missile has met one barrier too many."""

    color: Color | None
