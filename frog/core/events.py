"""What happened in a step. State says what exists; these tell the view, sound and storage what changed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from frog.marbles.rules.balls import Color, Power, SeenBall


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
    color: Color | None  # None is a volley of cannonballs.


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
    by: Power | None = None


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
class GapPassed(Event):
    kind = "gap_passed"
    x: float
    y: float


@dataclass(frozen=True)
class CoinAppeared(Event):
    kind = "coin_appeared"
    x: float
    y: float


@dataclass(frozen=True)
class CoinTaken(Event):
    kind = "coin_taken"
    x: float
    y: float


@dataclass(frozen=True)
class PowerAppeared(Event):
    kind = "power_appeared"
    power: Power
    x: float
    y: float


@dataclass(frozen=True)
class PowerFired(Event):
    kind = "power_fired"
    power: Power
    source: SeenBall
    victims: tuple[SeenBall, ...]


@dataclass(frozen=True)
class GoalReached(Event):
    kind = "goal_reached"


@dataclass(frozen=True)
class Doomed(Event):
    """Nothing can save the level now. It ends when the hole has eaten."""

    kind = "doomed"


@dataclass(frozen=True)
class Swallowed(Event):
    kind = "swallowed"
    color: Color
    track: int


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


@dataclass(frozen=True)
class Caught(Ended):
    cat: int  # Its number.
