"""What happened in a step, for the view, the sound and the records.

An event carries ids and numbers, never words for the player. These are the ones that any mode may send.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    TIME_UP = "time_up"


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]
    player: int = field(default=0, kw_only=True, repr=False)  # Whom it happened to.


class Bonus(NamedTuple):
    """A reason for points, such as `Bonus("combo", 2)`."""

    id: str
    number: int = 0


@dataclass(frozen=True)
class Scored(Event):
    kind = "scored"
    points: int
    x: float
    y: float
    color: str | None = None
    bonuses: tuple[Bonus, ...] = ()


@dataclass(frozen=True)
class Doomed(Event):
    """The game can no longer be won, and will end once its last animation has played."""

    kind = "doomed"


@dataclass(frozen=True)
class Hardened(Event):
    """The game has moved to its next stage."""

    kind = "hardened"
    changes: tuple[str, ...]  # Ids, such as "faster".


@dataclass(frozen=True)
class Ended(Event):
    kind = "ended"
    outcome: Outcome
