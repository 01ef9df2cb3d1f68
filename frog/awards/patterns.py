"""Patterns that pick out events by their kind and their facts, without importing any mode."""

from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass
from typing import Any

from frog.core.events import Event
from frog.core.game import STEP, Game

Test = Callable[[Any], bool]
_MISSING: Any = object()


@dataclass(frozen=True)
class Moment:
    """An event, and all that is known as it is heard."""

    event: Event
    game: Game
    setting: Mapping[str, object]  # What only the screen knows, such as that this is the daily board.

    def fact(self, name: str) -> Any:
        """The first of that name in the event, the setting, the game or the level.

        Two underscores go a step deeper, as in `result__beat_par`. Also `game`, `seconds`, and `bonus`, which
        holds the number of each bonus that the event has.
        """
        first, *deeper = name.split("__")
        sources = self.event, self.setting, self, self.game, self.game.level
        value = next((found for each in sources if (found := _part(each, first)) is not _MISSING), _MISSING)
        for part in deeper:
            value = _part(value, part)
        return value

    def knows(self, name: str) -> bool:
        return self.fact(name) is not _MISSING

    def amount(self, name: str) -> int:
        """A number as it is, and a collection by its size."""
        return int(_size(value)) if (value := self.fact(name)) is not _MISSING else 0

    @property
    def seconds(self) -> float:
        return self.game.steps * STEP

    @property
    def bonus(self) -> dict[str, int]:
        return {bonus.id: bonus.number or 1 for bonus in getattr(self.event, "bonuses", ())}


class When:
    """Each fact must equal its value, or pass its test. One that the game doesn't have does neither."""

    def __init__(self, kind: str, **facts: object) -> None:
        self.kind, self._facts = kind, facts

    def matches(self, moment: Moment) -> bool:
        return moment.event.kind == self.kind and all(
            _passes(moment.fact(name), wanted) for name, wanted in self._facts.items()
        )


def at_least(least: float) -> Test:
    return lambda value: _size(value) >= least


def at_most(most: float) -> Test:
    return lambda value: _size(value) <= most


def colors(least: int) -> Test:
    """Of balls. A wild one has none."""

    def test(balls: Iterable[Any]) -> bool:
        return len({ball.color for ball in balls} - {"wild"}) >= least

    return test


def _part(whole: object, name: str) -> Any:
    return whole.get(name, _MISSING) if isinstance(whole, Mapping) else getattr(whole, name, _MISSING)


def _passes(value: object, wanted: object) -> bool:
    return value is not _MISSING and bool(wanted(value) if callable(wanted) else value == wanted)


def _size(value: float | Sized) -> float:
    return len(value) if isinstance(value, Sized) else value
