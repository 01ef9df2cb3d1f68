"""A level's fields as a form. It is read from the schema, so a new field needs no code here."""

import json
import math
import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from frog.content.levelfile.findings import Where, quoted
from frog.core.formatting import localized
from frog.core.geometry import Point
from frog.core.messages import filled, tr, tr_in
from frog.marbles.levelfile.letters import signs_in
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft, RefusedError

Schema = dict[str, Any]
FIELD_CONTEXT, CHOICE_CONTEXT = "field", "a field's value"  # Their texts come from the level format.

LINES = "points", "svg"  # A track has exactly one of these, so neither has a default to go back to.


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    NUMBERS = auto()  # So many of them, as in a point or the targets.
    SWITCH = auto()
    CHOICE = auto()
    SET = auto()
    BALLS = auto()
    TRAINS = auto()  # A list, each of a number of balls or of the balls themselves.
    FILE = auto()
    SECTION = auto()
    DATA = auto()  # Anything else, which is typed as JSON.


@dataclass(frozen=True)
class Field:
    where: Where
    label: str
    kind: Kind
    description: str = ""
    default: Any = None
    required: bool = False
    nullable: bool = False
    low: float = -math.inf
    high: float = math.inf
    above_low: bool = False  # `low` itself is refused.
    whole: bool = False
    choices: tuple[str, ...] = ()  # Of a file, the suffixes that it may have.
    signs: str = ""  # Those that its balls may have beside the colors.
    parts: tuple["Field", ...] = ()
    example: dict[str, Any] | None = None  # Of a section, for a new one to start as.

    def under(self, where: Where) -> "Field":
        return replace(
            self, where=(*where, *self.where), parts=tuple(part.under(where) for part in self.parts)
        )

    @property
    def range(self) -> str:
        if self.kind is not Kind.NUMBER or math.isinf(self.high - self.low):
            return ""
        words = tr("Over {low}, up to {high}.") if self.above_low else tr("From {low}, up to {high}.")
        return filled(words, low=localized(f"{self.low:,.10g}"), high=localized(f"{self.high:,.10g}"))


def choice_name(choice: str) -> str:
    return tr_in(CHOICE_CONTEXT, choice)


def level_fields(draft: Draft) -> list[Field]:
    return [field for field in fields_of(type(draft.file)) if field.where != ("tracks",)]


def track_fields(draft: Draft, track: int) -> list[Field]:
    return [field.under(("tracks", track)) for field in fields_of(type(draft.file.tracks[track]))]


@cache
def fields_of(model: type[BaseModel]) -> tuple[Field, ...]:
    """Less those that can have only one value."""
    schema = model.model_json_schema()
    return _properties(schema, schema.get("$defs", {}))


def train(trains: Field, index: int, painted: bool) -> Field:
    """One of a list of trains, as a number or as balls."""
    field = next(part for part in trains.parts if (part.kind is Kind.BALLS) == painted)
    label = tr("Wave {number}", number=index + 1)
    return replace(
        field, where=(*trains.where, index), label=label, description=trains.description, required=True
    )


def first_value(section: Field, spot: Point) -> dict[str, Any]:
    """The least that a new section needs: the first of each choice, and a path that starts at `spot`."""
    if section.example:
        return dict(section.example)
    firsts = {
        Kind.TEXT: "",
        Kind.SWITCH: False,
        Kind.SET: [],
        Kind.NUMBERS: list(spot),
        Kind.DATA: [list(spot)],
    }
    return {
        str(part.where[-1]): part.choices[0] if part.kind is Kind.CHOICE else firsts.get(part.kind, part.low)
        for part in section.parts
        if part.required
    }


def value_of(draft: Draft, field: Field) -> Any:
    if field.where == ("colors",):  # A palette gives it another default.
        return draft.file.color_count
    if len(field.where) > 1 and draft.value(field.where[:-1]) is None:
        return field.default
    return draft.value(field.where)


def as_text(field: Field, value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    text = json.dumps(to_jsonable_python(value), ensure_ascii=False)
    text = re.sub(r"(?<=\d)\.0\b", "", text)
    return text.strip("[]") if field.kind is Kind.NUMBERS else text


def enter(draft: Draft, field: Field, text: str) -> None:
    """What was typed. Nothing at all is the default. Raises RefusedError or LevelError."""
    if field.where[-1] == "svg":
        _enter_svg(draft, field.where, text.strip())
    elif text := text.strip():
        draft.put(field.where, _parsed(field, text))
    elif field.required:
        raise RefusedError(tr("{label} can't be left empty.", label=field.label))
    elif field.nullable and field.default is not None:
        draft.put(field.where, None)
    else:
        draft.reset(field.where)


def step(draft: Draft, field: Field, way: int) -> None:
    """A number goes up or down by what suits its size, and stops at its limits."""
    if (value := value_of(draft, field)) is None:
        inherited = draft.value(field.where[-1:])  # A track's speed starts from the level's.
        draft.put(field.where, _plain(inherited if isinstance(inherited, int | float) else field.low))
        return
    size = _step_size(field, value if way > 0 else value * 0.999)
    stepped = (math.floor if way > 0 else math.ceil)(round(value / size, 6)) * size + way * size
    if stepped > field.low or not field.above_low:
        draft.put(field.where, _plain(round(min(field.high, max(field.low, stepped)), 4)))


def toggle(draft: Draft, field: Field, choice: str) -> None:
    """One of a set. The others stay as they are written."""
    chosen = list(value_of(draft, field) or ())
    if draft.written(field.where) is None:
        others = [each for each in chosen if each != choice]
        draft.put(field.where, others if choice in chosen else [*chosen, choice])
    elif choice not in chosen:
        draft.insert(field.where, len(chosen), choice)
    else:
        gesture = object()
        for index in reversed([index for index, each in enumerate(chosen) if each == choice]):
            draft.remove((*field.where, index), gesture)


def _enter_svg(draft: Draft, where: Where, text: str) -> None:
    """A path takes the place of the track's points. With none, points take its place."""
    if text:
        draft.put(where, text, gesture := object())
        draft.reset((*where[:-1], "points"), gesture)
    else:
        handles.make_editable(draft, int(where[1]))


def _step_size(field: Field, value: float) -> float:
    if field.high <= 1 and not field.whole:
        return 0.01 if value < 0.1 else 0.05
    if value >= 100:
        return float(10 ** (int(math.log10(value)) - 1))
    return 1 if field.whole or value >= 10 else 0.1


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _parsed(field: Field, text: str) -> Any:
    if field.kind is Kind.NUMBER:
        return _number(text)
    if field.kind is Kind.NUMBERS:
        return [_number(word) for word in re.findall(r"[^\s,;\[\]]+", text)]
    if field.kind is not Kind.DATA:
        return text.upper() if field.kind is Kind.BALLS else text
    try:
        return json.loads(text, parse_constant=_number)
    except (ValueError, RecursionError):
        raise RefusedError(
            tr("Write it as it would be in the file, as in [[100, 200], [300, 200]].")
        ) from None


def _number(text: str) -> float:
    """With a decimal point or a decimal comma, or with commas between its thousands."""
    digits = text.replace(",", "" if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text) else ".")
    try:
        return _plain(float(digits))
    except (ValueError, OverflowError):
        raise RefusedError(tr("{text} is not a number.", text=quoted(text))) from None


def _properties(schema: Schema, shared: Schema) -> tuple[Field, ...]:
    fields = []
    for name, each in schema["properties"].items():
        if "const" not in each and each.get("minimum", 0) != each.get("maximum"):
            field = _field(each, shared).under((name,))
            label = name.upper() if name == "svg" else name.replace("_", " ").capitalize()
            fields.append(
                replace(field, label=tr_in(FIELD_CONTEXT, label), required=name in schema.get("required", ()))
            )
    return tuple(fields)


def _field(schema: Schema, shared: Schema) -> Field:
    options = schema.get("anyOf", [schema])
    shapes = [option for option in options if option.get("type") != "null"]
    shape = shared[shapes[0]["$ref"].rpartition("/")[2]] if "$ref" in shapes[0] else schema | shapes[0]
    items = shape.get("items", {})
    kind = _kind(shape) if len(shapes) == 1 else Kind.DATA
    parts: tuple[Field, ...] = ()
    if kind is Kind.SECTION:
        parts = _properties(shape, shared)
    elif kind is Kind.TRAINS:
        parts = tuple(_field(option, shared) for option in items["anyOf"])
    return Field(
        (),
        "",
        kind,
        description=tr_in(FIELD_CONTEXT, " ".join(schema.get("description", "").replace("`", "").split())),
        default=schema.get("default"),
        nullable=len(shapes) < len(options),
        low=shape.get("minimum", shape.get("exclusiveMinimum", -math.inf)),
        high=shape.get("maximum", math.inf),
        above_low="exclusiveMinimum" in shape,
        whole=shape.get("type") == "integer",
        choices=tuple(shape.get("enum") or items.get("enum") or shape.get("x-suffixes", ())),
        signs=signs_in(shape.get("pattern", "")) or "",
        parts=parts,
        example=next(iter(schema.get("examples", ())), None),
    )


def _kind(shape: Schema) -> Kind:
    items, fixed = shape.get("items", {}), shape.get("prefixItems")
    match shape.get("type"):
        case "string" if "enum" in shape:
            return Kind.CHOICE
        case "string" if "x-suffixes" in shape:
            return Kind.FILE
        case "string":
            return Kind.TEXT if signs_in(shape.get("pattern", "")) is None else Kind.BALLS
        case "integer" | "number":
            return Kind.NUMBER
        case "boolean":
            return Kind.SWITCH
        case "object" if "properties" in shape:
            return Kind.SECTION
        case "array" if "enum" in items:
            return Kind.SET
        case "array" if {*map(_kind, items.get("anyOf", ()))} == {Kind.NUMBER, Kind.BALLS}:
            return Kind.TRAINS
        case "array" if fixed and {*map(_kind, fixed)} == {Kind.NUMBER}:
            return Kind.NUMBERS
    return Kind.DATA
