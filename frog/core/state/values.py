"""The kinds of value that can be kept. Each writes plain data, and trusts none that it reads."""

import copy
import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

_LONGEST_LIST = 50_000
_LARGEST = 10**12


class StateError(ValueError):
    """Saved data that can't be used. Its text names the place and the fault."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise StateError(fault)


@dataclass
class Context:
    """What one dump or load has come across so far."""

    root: Any
    tables: Mapping[str, Any] = field(default_factory=dict)  # The saved rows of shared objects.
    shared: dict[Any, dict[Any, Any]] = field(default_factory=dict)  # Objects and their rows, by table.
    loaded: list[Any] = field(default_factory=list)


class Kind(ABC):
    attribute = ""

    def at(self, attribute: str) -> Self:
        """For an attribute whose name is not the one that it is kept under."""
        renamed = copy.copy(self)
        renamed.attribute = attribute
        return renamed

    def dump(self, value: Any, context: Context) -> Any:
        return value

    def dump_all(self, values: Iterable[Any], context: Context) -> list[Any]:
        if type(self).dump is Kind.dump:
            return list(values)
        return [self.dump(value, context) for value in values]

    @abstractmethod
    def load(self, data: Any, old: Any, context: Context) -> Any:
        """`old` is the value that it replaces, if there is one."""


class Number(Kind):
    types: tuple[type, ...] = int, float

    def __init__(self, least: float = -_LARGEST, most: float = _LARGEST) -> None:
        self._least, self._most = least, most

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, self.types) and not isinstance(data, bool), "it is not a number of its kind")
        require(self._least <= data <= self._most, "it is out of range")
        return data


class Whole(Number):
    types = (int,)


class Capped(Whole):
    """A count whose limit is a matter of tuning. A greater one, from another release, is cut down."""

    def __init__(self, most: int, least: int = 0) -> None:
        super().__init__(least)
        self._cap = most

    def load(self, data: Any, old: Any, context: Context) -> Any:
        return min(self._cap, super().load(data, old, context))


class _Flag(Kind):
    def dump(self, value: Any, context: Context) -> Any:
        return bool(value)

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, bool), "it is neither true nor false")
        return data


class _Text(Kind):
    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, str), "it is not text")
        return data


class OneOf(Kind):
    """One of some strings, or of the members of a StrEnum."""

    def __init__(self, choices: Iterable[str]) -> None:
        self._choices = {str(choice): choice for choice in choices}

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, str) and data in self._choices, "it is not one of its choices")
        return self._choices[data]


class Maybe(Kind):
    def __init__(self, kind: Kind, absent: object = None) -> None:
        """`absent` is the value that is kept as null."""
        self._kind, self._absent = kind, absent

    def dump(self, value: Any, context: Context) -> Any:
        return None if value == self._absent else self._kind.dump(value, context)

    def load(self, data: Any, old: Any, context: Context) -> Any:
        return self._absent if data is None else self._kind.load(data, None, context)


class Row(Kind):
    """A tuple. Its order can never change, so it is for things like points."""

    def __init__(self, *kinds: Kind) -> None:
        self._kinds = kinds

    def dump(self, value: Any, context: Context) -> Any:
        return [kind.dump(each, context) for kind, each in zip(self._kinds, value, strict=True)]

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, list) and len(data) == len(self._kinds), "it is not a row of its length")
        return tuple(kind.load(each, None, context) for kind, each in zip(self._kinds, data, strict=True))


class ListOf(Kind):
    def __init__(self, kind: Kind, most: int = _LONGEST_LIST, into: Callable[[Any], Any] = list) -> None:
        self._kind, self._most, self._into = kind, most, into

    def dump(self, value: Any, context: Context) -> Any:
        return self._kind.dump_all(value, context)

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, list), "it is not a list")
        require(len(data) <= self._most, "it is too long")
        return self._into(self._kind.load(each, None, context) for each in data)


class MapOf(ListOf):
    """A dict, as a list of pairs."""

    def __init__(self, key: Kind, value: Kind, into: Callable[[Any], Any] = dict) -> None:
        super().__init__(Row(key, value), into=into)

    def dump(self, value: Any, context: Context) -> Any:
        return super().dump(value.items(), context)


class Converted(Kind):
    """Something that is kept as a value of another kind."""

    def __init__(self, kind: Kind, to_kept: Callable[[Any], Any], from_kept: Callable[[Any], Any]) -> None:
        self._kind, self._to_kept, self._from_kept = kind, to_kept, from_kept

    def dump(self, value: Any, context: Context) -> Any:
        return self._kind.dump(self._to_kept(value), context)

    def load(self, data: Any, old: Any, context: Context) -> Any:
        return self._from_kept(self._kind.load(data, None, context))


class _Random(Kind):
    """The words of a Mersenne Twister and its place in them, in hex. It is set in place, as it is shared."""

    _WORDS = struct.Struct(">625I")

    def dump(self, value: Random, context: Context) -> Any:
        _, words, spare_gauss = value.getstate()
        return {"mt19937": self._WORDS.pack(*words).hex(), "gauss": spare_gauss}

    def load(self, data: Any, old: Random, context: Context) -> Any:
        require(isinstance(data, dict), "it is not a generator")
        if "mt19937" in data:
            packed = bytes.fromhex(TEXT.load(data["mt19937"], None, context))
            require(len(packed) == self._WORDS.size and any(packed[4:-4]), "it is not a generator")
            gauss = Maybe(Number(-50, 50)).load(data.get("gauss"), None, context)
            old.setstate((3, self._WORDS.unpack(packed), gauss))
        return old


FLAG, TEXT, RANDOM = _Flag(), _Text(), _Random()
COUNT, WHOLE = Whole(0), Whole()
PIXELS, ANGLE = Number(-200_000, 200_000), Number(-100, 100)
POINT = Row(PIXELS, PIXELS)
