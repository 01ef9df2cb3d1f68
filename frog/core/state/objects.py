"""Objects as plain data: what a class keeps, and the ways in which one object holds another."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import attrgetter
from typing import Any

from frog.core.state.values import Context, Kind, StateError, Whole, require

_SHARED = "shared"


class Kept:
    """What a class keeps, beside what its bases do. A name that has been released must never change.

    A name that the data lacks keeps the value that the constructor gave it, and an unknown one is ignored.
    Once everything is loaded, each object's `restored(root)` is called if it has one, parts before their
    owners. It may `require` what no single value can tell, and work out what follows from the rest.
    """

    def __init__(self, **kinds: Kind) -> None:
        self.kinds = kinds


class _NotKept(Kind):
    def load(self, data: Any, old: Any, context: Context) -> Any:
        return old


NOT_KEPT = _NotKept()  # Marks an attribute that changes and has no effect on play, such as a cache.


def kept_by(cls: type, kept: bool = True) -> list[tuple[str, str, Kind]]:
    """Each name, its attribute and its kind. Without `kept`, those that are marked NOT_KEPT."""
    return _declared(cls, kept)


@cache
def _declared(cls: Any, kept: bool) -> list[tuple[str, str, Kind]]:
    declared = (vars(base)["kept"].kinds for base in reversed(cls.__mro__) if "kept" in vars(base))
    kinds = {name: kind for each in declared for name, kind in each.items()}
    return [
        (name, kind.attribute or name, kind) for name, kind in kinds.items() if (kind is not NOT_KEPT) == kept
    ]


class _Part(Kind):
    """An object that its owner's constructor has made."""

    def dump(self, value: Any, context: Context) -> Any:
        fields = kept_by(type(value))
        return {name: kind.dump(getattr(value, attribute), context) for name, attribute, kind in fields}

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, dict), "it is not an object")
        for name, attribute, kind in kept_by(type(old)):
            if name in data:
                try:
                    setattr(old, attribute, kind.load(data[name], getattr(old, attribute), context))
                except ValueError as error:
                    raise StateError(f"{name}: {error}") from None
        context.loaded.append(old)
        return old


PART = _Part()


class Parts(Kind):
    """A list whose length the constructor has fixed, such as one thing for each track."""

    def __init__(self, kind: Kind = PART) -> None:
        self._kind = kind

    def dump(self, value: Any, context: Context) -> Any:
        return self._kind.dump_all(value, context)

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, list) and len(data) == len(old), "it is not a list of the right length")
        old[:] = [self._kind.load(each, part, context) for each, part in zip(data, old, strict=True)]
        return old


class ById(Kind):
    """A list of parts that each have an `id`. Another release may have more of them, or fewer."""

    def dump(self, value: Any, context: Context) -> Any:
        return {part.id: state for part in value if (state := PART.dump(part, context))}

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, dict), "it is not an object")
        for part in old:
            PART.load(data.get(part.id, {}), part, context)
        return old


class Record(_Part):
    """An object that comes and goes in play. `blank` makes one with its defaults."""

    def __init__(self, blank: Callable[[], Any]) -> None:
        self.blank = blank

    def load(self, data: Any, old: Any, context: Context) -> Any:
        return super().load(data, self.blank(), context)


class Kinds(_Part):
    """A record of any subclass that has an `id` of its own. `blank` is given that class, and the root."""

    def __init__(self, base: type, blank: Callable[[Any, Any], Any]) -> None:
        self._base, self._blank = base, blank

    def dump(self, value: Any, context: Context) -> Any:
        return {"id": value.id, **super().dump(value, context)}

    def load(self, data: Any, old: Any, context: Context) -> Any:
        require(isinstance(data, dict), "it is not an object")
        for cls in _family(self._base):
            if "id" in vars(cls) and vars(cls)["id"] == data.get("id"):
                return super().load(data, self._blank(cls, context.root), context)
        raise StateError("it is of no known kind")


def _family(cls: Any) -> Iterator[type]:
    yield cls
    for subclass in cls.__subclasses__():
        yield from _family(subclass)


class Shared(Kind):
    """A record that several objects may hold. It is kept once, in a table, and they keep its row's number.

    A Record's table is kept by columns, less those that hold only defaults, which is far quicker for
    thousands of balls. Such a record can't hold another shared one.
    """

    def __init__(self, table: str, kind: Record | Kinds) -> None:
        self.table, self._kind = table, kind
        self._key = self  # The same for its copies, which `at` makes.

    def dump(self, value: Any, context: Context) -> Any:
        return self.dump_all([value], context)[0]

    def dump_all(self, values: Iterable[Any], context: Context) -> list[Any]:
        rows = context.shared.setdefault(self._key, {})
        return [rows.setdefault(value, len(rows)) for value in values]

    def dump_table(self, values: list[Any], context: Context) -> Any:
        if not isinstance(self._kind, Record):
            return self._kind.dump_all(values, context)
        table, blank = {"count": len(values)}, self._kind.blank()
        columns: dict[str, Any] = {}
        for name, attribute, kind in kept_by(type(blank)):
            column, default = list(map(attrgetter(attribute), values)), getattr(blank, attribute)
            usual = column.count(default)
            if usual < len(column) / 2:
                columns[name] = kind.dump_all(column, context)
            elif usual < len(column):
                rare = ((row, value) for row, value in enumerate(column) if value != default)
                columns[name] = {str(row): kind.dump(value, context) for row, value in rare}
        return table | columns

    def load(self, data: Any, old: Any, context: Context) -> Any:
        row, known = Whole(0).load(data, None, context), context.shared.setdefault(self._key, {})
        if row not in known:
            known[row] = self._kind.load(self._row(context.tables.get(self.table), row), None, context)
        return known[row]

    def _row(self, table: Any, row: int) -> Any:
        if isinstance(table, list) and row < len(table):
            return table[row]
        count = table.get("count") if isinstance(table, dict) else None
        require(isinstance(count, int) and row < count, f"there is no such row of {self.table}")
        fields: dict[str, Any] = {}
        for name, _, _ in kept_by(type(self._kind.blank())) if isinstance(self._kind, Record) else ():
            if isinstance(column := table.get(name, {}), dict):
                fields |= {name: column[str(row)]} if str(row) in column else {}
            else:
                require(isinstance(column, list) and len(column) == count, f"{name} is not a whole column")
                fields[name] = column[row]
        return fields


def dump_state(root: Any) -> dict[str, Any]:
    """Plain data for JSON, which shares nothing that may change with `root`."""
    context = Context(root)
    state: dict[str, Any] = PART.dump(root, context)
    tables = {
        kind.table: kind.dump_table(list(rows), context)
        for kind, rows in list(context.shared.items())
        if rows
    }
    return state | {_SHARED: tables} if tables else state


def load_state(root: Any, data: Any) -> None:
    """Into a newly made `root`. Raises StateError, after which it is of no use."""
    require(isinstance(data, dict) and isinstance(data.get(_SHARED, {}), dict), "it is not an object")
    context = Context(root, data.get(_SHARED, {}))
    try:
        PART.load(data, root, context)
        for each in context.loaded:
            if restored := getattr(each, "restored", None):
                restored(root)
    except (ArithmeticError, LookupError) as error:  # One value has been used before another was checked.
        raise StateError("its parts don't fit together") from error
