"""Puts pydantic's findings into words that say how to mend the file."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from types import UnionType
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from frog.content.levelfile.findings import REPEAT_MARK, Finding, Where, quoted
from frog.content.levelfile.model import FileModels

_MUST = {
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "int_parsing_size": "must be a smaller number",
    "finite_number": "must be a finite number",
    "string_type": "must be text in double quotes",
    "string_unicode": "must be text without broken \\u escapes",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "list_type": "must be a list in [ ]",
    "model_type": "must be an object in {{ }}",
    "too_short": "must not be empty",
    "greater_than_equal": "must be at least {ge:g}",
    "greater_than": "must be more than {gt:g}",
    "less_than_equal": "must be at most {le:g}",
    "literal_error": "must be {expected}",
}


def describe(error: ErrorDetails, model: type[BaseModel], models: FileModels) -> Finding:
    where, kind, context = error["loc"], error["type"], error.get("ctx", {})
    if kind == "extra_forbidden":
        return Finding(where, _unwanted_key(where, model, models), at_key=True)
    if kind == "missing":
        field = _section(model, where[:-1]).model_fields.get(str(where[-1]))
        meaning = (field and field.description) or ""
        return Finding(where, f'"{where[-1]}" is missing; add it. {meaning}'.rstrip("."))
    if kind == "value_error":
        return Finding(where, f"{name_of(where)} {context['error']}")
    rule = _MUST[kind].format(**context).replace("'", '"') if kind in _MUST else f"is wrong ({error['msg']})"
    message = f"{name_of(where)} {rule}{_instead_of(error['input'])}"
    if kind == "literal_error":
        message += did_you_mean(str(error["input"]), context["expected"].split("'")[1::2])
    return Finding(where, message)


def name_of(where: Where) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in where).lstrip(".")


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    nearest = get_close_matches(unicodedata.normalize("NFKC", word[:40]), list(choices), n=1, cutoff=0.65)
    return f'; did you mean "{nearest[0]}"?' if nearest else ""


def _instead_of(value: object) -> str:
    if isinstance(value, str):
        return f", not {quoted(value)}"
    return f", not {value:g}" if isinstance(value, float) else ""


def _unwanted_key(where: Where, model: type[BaseModel], models: FileModels) -> str:
    key, repeated, _ = str(where[-1]).partition(REPEAT_MARK)
    if repeated:
        return f"duplicate key {quoted(key)}; keep one of them"
    known = _section(model, where[:-1]).model_fields
    if modes := [mode for mode, other in models.items() if _has(other, (*where[:-1], key))]:
        ours = next((name for name in (f"{key}s", key.removesuffix("s")) if name in known), None)
        mend = f'write "{ours}" instead' if ours else "remove it"
        named = " and ".join(filter(None, (", ".join(modes[:-1]), modes[-1])))
        return f"{quoted(key)} is for {named} levels only; {mend}, or change the mode"
    advice = did_you_mean(key, known) or f'; use {", ".join(known)}, or start a key of your own with "x-"'
    return f"unknown key {quoted(key)}{advice}"


def _has(model: type[BaseModel], where: Where) -> bool:
    try:
        return where[-1] in _section(model, where[:-1]).model_fields
    except KeyError:
        return False


def _section(model: type[BaseModel], where: Where) -> type[BaseModel]:
    """The model of the object at `where`."""
    found: Any = model
    for part in where:
        found = get_args(found)[0] if isinstance(part, int) else found.model_fields[part].annotation
        if isinstance(found, UnionType):
            found = get_args(found)[0]
    assert issubclass(found, BaseModel)
    return found  # type: ignore[no-any-return]
