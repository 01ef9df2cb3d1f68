"""The languages that there are catalogs for, and which of the texts in level files are ours to translate."""

import gettext
import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from frog.core import messages
from frog.core.level import Level
from frog.core.messages import tr_in
from frog.system import locales, paths

ENGLISH = "en"
LEVEL_CONTEXT = "level"
LEVEL_TEXTS = "name", "description", "hint"
_OWN_NAME = tr_in("the language's own name", "English")


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in paths.LOCALE.glob("*.mo"))


def name_of(language: str) -> str:
    """In that language."""
    assert isinstance(_OWN_NAME, messages.Message)
    return _OWN_NAME.write(_catalog(language) or gettext.NullTranslations())


def matching(code: str) -> str | None:
    """The language for a code such as de, de-AT or pt_BR.UTF-8: its region's, if that has a catalog."""
    tag = re.split("[.@]", code.strip())[0].replace("-", "_").lower()
    known = {language.lower(): language for language in languages()}
    return known.get(tag) or known.get(tag.partition("_")[0])


def of_the_system() -> str:
    return next(filter(None, map(matching, locales.preferred())), ENGLISH)


def use(code: str) -> None:
    """With no code, or one that has no catalog, the system's language is used."""
    messages.use_catalog(_catalog(matching(code) or of_the_system()))


def is_shipped(file: str | Path) -> bool:
    return os.path.realpath(file).startswith(_shipped_folders())


def level_text(text: str) -> str:
    return tr_in(LEVEL_CONTEXT, text)


def translatable(level: Level) -> Level:
    """It is equal to `level`, so its scenery, its seed and its records are the same in every language."""
    texts: dict[str, Any] = {field: level_text(getattr(level, field)) for field in LEVEL_TEXTS}
    return replace(level, **texts)


@cache
def _shipped_folders() -> tuple[str, ...]:
    return tuple(os.path.realpath(folder) + os.sep for folder in (paths.LEVELS, paths.STARTERS))


@cache
def _catalog(language: str) -> gettext.NullTranslations | None:
    if language == ENGLISH:
        return None
    with (paths.LOCALE / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
