"""The kinds of value in a level file, each read as loosely as is safe."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from frog.content.levelfile.findings import REPEAT_MARK, plain, quoted

MAX_COORDINATE = 10_000
MAX_PROBLEMS = 50
_TEXT_KEPT = 1000


class Section(BaseModel):
    """A JSON object whose `x-` keys are the author's own, and where null means the default."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, defer_build=True, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_what_is_ignored(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        kept = [(key, value) for key, value in data.items() if not cls._ignores(key, value)]
        # A flood of unknown keys is cut short: nobody reads that many errors.
        unknown = [key for key, _ in kept if key not in cls.model_fields] if len(kept) > MAX_PROBLEMS else []
        unreported = set(unknown[MAX_PROBLEMS + 1 :])
        return {key: value for key, value in kept if key not in unreported}

    @classmethod
    def _ignores(cls, key: str, value: object) -> bool:
        if value is None and key in cls.model_fields:
            return type(None) not in get_args(cls.model_fields[key].annotation)
        return key == "$schema" or (key.startswith("x-") and REPEAT_MARK not in key)


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")
    if isinstance(value, str) and re.fullmatch(r"\s*-?\d+,\d+\s*", value):
        raise ValueError(f"has a decimal comma in {quoted(value)}; write a point, as in 1.5")
    return value


def keyword(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _text(value: object) -> object:
    return f"{value:g}" if isinstance(value, float) else value


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", plain(text[:_TEXT_KEPT])).split())


def _file_name(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def _coordinate(value: float) -> float:
    if abs(value) > MAX_COORDINATE:
        raise ValueError(f"is beyond the limit of ±{MAX_COORDINATE:,}; the board is 1280 by 720")
    return value


def pair(example: str) -> BeforeValidator:
    def two_numbers(value: object) -> object:
        if not isinstance(value, list) or len(value) < 2:
            raise ValueError(f"must be two numbers, as in {example}")
        if len(value) > 2:
            raise ValueError(
                f"has {len(value)} numbers where two belong, as in {example}; "
                "if one has a decimal comma, write a point instead (94.68)"
            )
        return value

    return BeforeValidator(two_numbers)


def _three_scores(value: object) -> object:
    if not isinstance(value, list) or len(value) != 3:
        raise ValueError("must be three scores, for one, two and three stars, as in [1000, 5000, 20000]")
    return value


def _rising(scores: tuple[int, int, int]) -> tuple[int, int, int]:
    if not scores[0] < scores[1] < scores[2]:
        raise ValueError("must rise: each star needs a higher score than the one before")
    return scores


def _point_from_object(value: object) -> object:
    if not isinstance(value, dict):
        return value
    if {key for key in value if not key.startswith("x-")} != {"x", "y"}:
        raise ValueError('must have "x" and "y" once each and no other key, or be written [x, y]')
    return [value["x"], value["y"]]


def file_of(*suffixes: str) -> Any:
    """Tells an editor which files to offer."""
    return Field(json_schema_extra={"x-suffixes": list(suffixes)})


@dataclass(frozen=True)
class AtMost:
    """Refuses a long list before its items are looked at."""

    limit: int
    things: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._short_enough, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return handler(schema) | {"maxItems": self.limit}

    def _short_enough(self, value: object) -> object:
        if isinstance(value, list) and len(value) > self.limit:
            raise ValueError(f"has {len(value):,} {self.things}, over the limit of {self.limit:,}; use fewer")
        return value


@dataclass(frozen=True)
class OneOf:
    """Like Literal, for names that are known only at run time."""

    names: tuple[str, ...]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.literal_schema(list(self.names))


Numeric = BeforeValidator(_number)
Keyword = BeforeValidator(keyword)
Number = Annotated[float, Numeric]
Chance = Annotated[float, Field(ge=0, le=1), Numeric]
Text = Annotated[str, BeforeValidator(_text), AfterValidator(_tidy)]
FileName = Annotated[str, Field(max_length=250), BeforeValidator(_file_name)]
Coordinate = Annotated[
    Number,
    AfterValidator(_coordinate),
    Field(json_schema_extra={"minimum": -MAX_COORDINATE, "maximum": MAX_COORDINATE}),
]
Spot = Annotated[tuple[Coordinate, Coordinate], pair("[640, 360]"), BeforeValidator(_point_from_object)]


Score = Annotated[int, Field(ge=1, le=1_000_000_000), Numeric]
Targets = Annotated[tuple[Score, Score, Score], BeforeValidator(_three_scores), AfterValidator(_rising)]
