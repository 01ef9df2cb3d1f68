"""What an achievement can ask for. All but `Total` and `Collect` must be done within one attempt."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from frog.awards.ledger import Ledger
from frog.awards.patterns import Moment, When
from frog.awards.statistics import Statistic

Notes = dict[str, int]  # What a condition remembers of this attempt. It is plain data, so it can be kept.


class Condition(ABC):
    goal: int
    when: When

    @property
    def kinds(self) -> set[str]:
        """Of the events that it needs to see."""
        return {self.when.kind}

    def notice(self, moment: Moment, notes: Notes) -> None:  # noqa: B027
        """For a condition that looks out for more than `when`."""

    @abstractmethod
    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        """`when` has matched. Gives the progress toward the goal."""

    def carried_over(self, ledger: Ledger) -> int:
        """The progress that an attempt starts with."""
        return 0


@dataclass(frozen=True)
class Once(Condition):
    """If it is given, `after` must have happened before, and `without` must not."""

    when: When
    after: When | None = None
    without: When | None = None
    goal = 1

    @property
    def kinds(self) -> set[str]:
        return {pattern.kind for pattern in (self.when, self.after, self.without) if pattern}

    def notice(self, moment: Moment, notes: Notes) -> None:
        for name, pattern in (("after", self.after), ("without", self.without)):
            if pattern and name not in notes and pattern.matches(moment):
                notes[name] = 1

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        return int("without" not in notes and (not self.after or "after" in notes))


@dataclass(frozen=True)
class Reach(Condition):
    """One event's fact is `goal` or more."""

    goal: int
    fact: str
    when: When

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        return moment.amount(self.fact)


@dataclass(frozen=True)
class Count(Condition):
    """It happens `goal` times; or, with `of`, that fact adds up to `goal`."""

    goal: int
    when: When
    of: str = ""

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        notes["count"] = notes.get("count", 0) + (moment.amount(self.of) if self.of else 1)
        return notes["count"]


@dataclass(frozen=True)
class Different(Condition):
    """A fact takes `goal` different values."""

    goal: int
    fact: str
    when: When

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        if moment.knows(self.fact):
            notes[str(moment.fact(self.fact))] = 1
        return len(notes)


@dataclass(frozen=True)
class Collect(Condition):
    """A fact takes `goal` different values, over all games. `into` names the collection in the saves."""

    goal: int
    fact: str
    when: When
    into: str

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        if moment.knows(self.fact):
            ledger.collect(self.into, moment.fact(self.fact))
        return self.carried_over(ledger)

    def carried_over(self, ledger: Ledger) -> int:
        return ledger.collected(self.into)


class Total(Condition):
    """A statistic reaches `goal`."""

    def __init__(self, goal: int, statistic: Statistic) -> None:
        self.goal, self.when, self._statistic = goal, statistic.when, statistic

    def advance(self, moment: Moment, notes: Notes, ledger: Ledger) -> int:
        return self.carried_over(ledger)

    def carried_over(self, ledger: Ledger) -> int:
        return ledger[self._statistic.id]
