"""What happened in a step. State says what exists; these tell the view, sound and storage what changed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from frog.rules.balls import Color, SeenBall


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    TIME_UP = "time_up"


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]


@dataclass(frozen=True)
class Fired(Event):
    kind = "fired"
    color: Color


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


@dataclass(frozen=True)
class Joined(Event):
    """A gap has closed."""

    kind = "joined"
    x: float
    y: float


@dataclass(frozen=True)
class Scored(Event):
    kind = "scored"
    points: int
    x: float
    y: float
    color: Color | None = None
    bonuses: tuple[str, ...] = ()  # Names for the player, such as "Combo x2".


@dataclass(frozen=True)
class Ticked(Event):
    kind = "ticked"


@dataclass(frozen=True)
class Hardened(Event):
    """The game has moved to its next stage."""

    kind = "hardened"
    notice: str


@dataclass(frozen=True)
class Ended(Event):
    kind = "ended"
    outcome: Outcome
