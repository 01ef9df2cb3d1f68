"""What happens in any marble mode."""

from dataclasses import dataclass

from frog.core.events import Event
from frog.marbles.rules.balls import Color, SeenBall


@dataclass(frozen=True)
class Fired(Event):
    kind = "fired"
    color: Color | None  # None when a feature fired something of its own.


@dataclass(frozen=True)
class Swapped(Event):
    kind = "swapped"


@dataclass(frozen=True)
class Recolored(Event):
    """A held ball's color had left the board."""

    kind = "recolored"


@dataclass(frozen=True)
class Missed(Event):
    kind = "missed"
    x: float
    y: float


@dataclass(frozen=True)
class Landed(Event):
    """A shot struck a ball and is going in."""

    kind = "landed"
    color: Color
    x: float
    y: float


@dataclass(frozen=True)
class Popped(Event):
    kind = "popped"
    balls: tuple[SeenBall, ...]
    combo: int  # 0 for the shot's own match, 1 for the first that follows from it, and so on.
    by: str | None = None  # The id of the feature that destroyed them, if no match did.
    from_lick: bool = False  # Whether a lick opened the gap that began the combo.


@dataclass(frozen=True)
class Joined(Event):
    """A gap has closed."""

    kind = "joined"
    x: float
    y: float


@dataclass(frozen=True)
class Rebounded(Event):
    kind = "rebounded"
    x: float  # Of the missile's middle.
    y: float
    normal: float  # The angle that points out of the barrier.
    count: int  # From 1.


@dataclass(frozen=True)
class Burst(Missed):
    """A missile has met one barrier too many."""

    color: Color | None
