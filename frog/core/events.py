"""What happened in a step, for the view, the sound and the records.

An event carries ids and numbers, never words for the player. These are the ones that any mode may send.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar, dataclass_transform

_T = TypeVar("_T")


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    TIME_UP = "time_up"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def event_class(cls: type[_T]) -> type[_T]:
    """A frozen dataclass that is compared and printed by Event's methods. Making its own slows the start."""
    return dataclass(cls, frozen=True, eq=False, repr=False)


@event_class
class Event:
    kind: ClassVar[str]
    player: int = field(default=0, kw_only=True, repr=False)  # Whom it happened to.

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__qualname__}({', '.join(shown)})"


class Bonus(NamedTuple):
    """A reason for points, such as `Bonus("combo", 2)`."""

    id: str
    number: int = 0


@event_class
class Scored(Event):
    kind = "scored"
    points: int
    x: float
    y: float
    color: str | None = None
    bonuses: tuple[Bonus, ...] = ()


@event_class
class Doomed(Event):
    """The game can no longer be won, and will end once its last animation has played."""

    kind = "doomed"


@event_class
class Hardened(Event):
    """The game has moved to its next stage."""

    kind = "hardened"
    changes: tuple[str, ...]  # Ids, such as "faster".


@event_class
class Ended(Event):
    kind = "ended"
    outcome: Outcome
