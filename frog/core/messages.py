"""The game's own words, which are translated with gettext as they are drawn.

A Message is a str, and as a str it is always English. So it can be a constant, a key or a seed, and the
command line prints it as it is. Any other str is somebody's own text, and is never translated.
Joining or slicing a Message gives plain English: put it in another's field, or use `arranged` or `derived`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from gettext import NullTranslations
from typing import Any

_FIELD = re.compile(r"\{([\w:]+)\}")
_ENGLISH = NullTranslations()
_catalog = _ENGLISH


def use_catalog(catalog: NullTranslations | None) -> None:
    """From now on, messages are shown through this. With None they are shown in English."""
    global _catalog
    _catalog = catalog or _ENGLISH


def shown(text: str) -> str:
    """As the player reads it. It is a plain str, so no cache can confuse it with somebody's own text."""
    if not isinstance(text, Message):
        return text
    if text.written[0] is not _catalog:
        text.written = _catalog, str(text) if _catalog is _ENGLISH else text.write(_catalog)
    return text.written[1]


class Message(str):
    written: tuple[NullTranslations | None, str] = None, ""  # The last translation, and its catalog.

    def write(self, catalog: NullTranslations) -> str:
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "written"}


class _Sentence(Message):
    template: str
    context: str | None  # None if it is not looked up.
    plural: str  # The template for when the field `count` is not 1.
    fields: Mapping[str, Any]

    def write(self, catalog: NullTranslations) -> str:
        if self.plural:
            template = catalog.ngettext(self.template, self.plural, self.fields["count"])
        elif self.context:
            template = catalog.pgettext(self.context, self.template)
        else:
            template = self.template if self.context is None else catalog.gettext(self.template)
        return _fill(template, {name: shown(value) for name, value in self.fields.items()})


class _Derived(Message):
    function: Callable[..., str]
    parts: tuple[str, ...]

    def write(self, catalog: NullTranslations) -> str:
        return self.function(*map(shown, self.parts))


def tr(text: str, /, **fields: object) -> str:
    """A whole sentence, with `{named}` fields. Those that are not given stay, for `filled`."""
    return _sentence(text, "", "", fields) if fields else _without_fields(text, "")


def tr_in(context: str, text: str, /, **fields: object) -> str:
    """For English that has two meanings. A context also tells the translator what it is."""
    return _sentence(text, context, "", fields) if fields else _without_fields(text, context)


def tr_n(one: str, many: str, count: int, /, **fields: object) -> str:
    """In the plural form that the language has for the field `{count}`."""
    return _sentence(one, "", many, {"count": count, **fields})


def arranged(layout: str, /, **fields: object) -> str:
    """Texts side by side, in a layout that is not itself translated."""
    return _sentence(layout, None, "", fields)


def filled(text: str, /, **fields: object) -> str:
    """With more of its fields put in."""
    if isinstance(text, _Sentence):
        return _sentence(text.template, text.context, text.plural, {**text.fields, **fields})
    return arranged(text, **fields)


def derived(function: Callable[..., str], *parts: str) -> str:
    """`function(*parts)`, worked out afresh in each language."""
    message = _Derived(function(*parts))
    message.function, message.parts = function, parts
    return message


def joined(separator: str, parts: Iterable[str]) -> str:
    return derived(_join, separator, *parts)


def capitalized(text: str) -> str:
    return derived(_capitalize, text)


def recipe(text: object) -> object:
    """Plain data from which `from_recipe` makes the message again, whatever the language is by then."""
    if not isinstance(text, _Sentence) or text.plural:
        return str(text)
    return [text.template, text.context, {name: recipe(value) for name, value in text.fields.items()}]


def from_recipe(data: object, clean: Callable[[str], str], depth: int = 4) -> str:
    """Data that is no recipe gives "". Each of its strings goes through `clean`."""
    match data:
        case str():
            return clean(data)
        case [str(template), str() | None as context, dict(parts)] if depth:
            fields = {name: from_recipe(part, clean, depth - 1) for name, part in parts.items()}
            return _sentence(clean(template), context, "", fields)
    return ""


def _sentence(template: str, context: str | None, plural: str, fields: Mapping[str, Any]) -> str:
    if not template:  # gettext would answer with the catalog's header.
        return ""
    message = _Sentence(_fill(plural if plural and fields["count"] != 1 else template, fields))
    message.template, message.context, message.plural, message.fields = template, context, plural, fields
    return message


@lru_cache(maxsize=4096)
def _without_fields(text: str, context: str) -> str:
    """Many are asked for on every frame."""
    return _sentence(text, context, "", {})


def _fill(template: str, fields: Mapping[str, object]) -> str:
    """Unlike `str.format`, it leaves other braces alone, and no translation can make it fail."""
    return _FIELD.sub(lambda field: str(fields.get(field[1], field[0])), template) if fields else template


def _join(separator: str, *parts: str) -> str:
    return separator.join(parts)


def _capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]
