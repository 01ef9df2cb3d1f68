"""Brings the translations in resources/locale up to date with the game's English, and compiles them.

    python -m resources.source.catalogs [CODE ...]

Each CODE starts a new language. It prints what is left to translate.
"""

import ast
import io
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import frog
from frog.content.levelfile.document import read_document
from frog.content.packs.catalog import first_level
from frog.content.packs.pack import Pack
from frog.content.packs.reading import open_pack
from frog.content.translations import LEVEL_CONTEXT, LEVEL_TEXTS
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import MODES
from frog.modes.loading import inspect_file
from frog.system import paths
from frog.tools.editing import form
from frog.tools.generator.families import FAMILIES
from frog.tools.generator.words import HINTS, PLACE_CONTEXT, PLACES, SHAPE_CONTEXT

_SOURCE = Path(frog.__file__).parent
_FIELD = re.compile(r"\{[\w:]+\}")
Entry = tuple[str | tuple[str, ...], str | None, str]  # The English, its context, and where it is from.


def english() -> Catalog:
    catalog = Catalog(project="Spitty Frog")
    for text, context, place in (*_in_the_code(), *_in_the_levels(), *_in_the_editor(), *_generated()):
        if text:
            catalog.add(text, locations=[(place, 0)], context=context)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(output := io.BytesIO(), catalog)
    return output.getvalue()


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and source.get(message.id, message.context) is None:
            yield f"no longer used: {message.id!r}"
    for wanted in source:
        if wanted.id and (fault := _fault(catalog.get(wanted.id, wanted.context), wanted)):
            yield f"{fault}: {wanted.id!r}"


def update(path: Path, source: Catalog) -> Catalog:
    """A text whose English has changed keeps its old translation, marked fuzzy, and is shown in English."""
    if path.exists():
        catalog = read(path)
    else:
        header = f"# Spitty Frog in {path.stem}. See docs/translating.md."
        catalog = Catalog(path.stem, header_comment=header, project="Spitty Frog", version="", fuzzy=False)
        catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = "none"
        catalog.revision_date = catalog.creation_date
    catalog.update(source, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    catalog = read(path)
    path.with_suffix(".mo").write_bytes(compiled(catalog))
    return catalog


def _fault(message: Message | None, wanted: Message) -> str:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy or message.id != wanted.id:
        return "fuzzy"
    fields = set(_FIELD.findall(_forms(wanted.id)[-1]))
    return "wrong fields" * any(set(_FIELD.findall(each)) != fields for each in _forms(message.string))


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _calls(file: Any, keywords: Any, _comment_tags: Any, options: Any) -> Iterator[Any]:
    """For Babel, whose own reader of Python is confused by a message in another's field."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
            if texts[0]:
                yield call.lineno, call.func.id, texts, []


def _in_the_code() -> Iterator[Entry]:
    for path in sorted(_SOURCE.rglob("*.py")):
        if b"frog.core.messages" in (code := path.read_bytes()):
            found = extract(_calls, io.BytesIO(code), {"tr": None, "tr_n": (1, 2), "tr_in": ((1, "c"), 2)})
            for _, text, _, context in found:
                yield text, context, path.relative_to(_SOURCE.parent).as_posix()


def _in_the_levels() -> Iterator[Entry]:
    files = sorted(paths.STARTERS.glob("*.json"))
    for manifest in sorted(paths.LEVELS.glob("*/pack.json")):
        pack = open_pack(manifest)
        yield from ((text, LEVEL_CONTEXT, f"{pack.id}/pack.json") for text in _texts_of(pack))
        files += pack.levels
    for path in files:
        fields, place = read_document(path).value, f"{path.parent.name}/{path.name}"
        yield from ((fields.get(name, ""), LEVEL_CONTEXT, place) for name in LEVEL_TEXTS)


def _texts_of(pack: Pack) -> list[str]:
    texts = []

    def note(text: str) -> str:
        texts.append(str(text))
        return text

    pack.with_texts(note)
    return texts


def _in_the_editor() -> Iterator[Entry]:
    def within(fields: Iterable[form.Field]) -> Iterator[Entry]:
        for field in fields:
            for text in (field.label, field.description):
                yield str(text), form.FIELD_CONTEXT, "editor"
            if field.kind is not form.Kind.FILE:
                yield from ((choice, form.CHOICE_CONTEXT, "editor") for choice in field.choices)
            yield from within(field.parts)

    for mode in MODES.values():
        if isinstance(file := inspect_file(first_level(mode.id)).file, MarbleFile):
            for model in (type(file), type(file.tracks[0])):
                yield from within(each for each in form.fields_of(model) if each.where != ("tracks",))


def _generated() -> Iterator[Entry]:
    yield from ((place, PLACE_CONTEXT, "generator") for place in PLACES)
    for family in FAMILIES:
        yield from ((noun, SHAPE_CONTEXT, "generator") for noun in family.nouns)
    for text in (*(f"{family.description}." for family in FAMILIES), *HINTS):
        yield text, LEVEL_CONTEXT, "generator"


def main(codes: list[str]) -> None:
    source = english()
    for path in sorted({*paths.LOCALE.glob("*.po"), *(paths.LOCALE / f"{code}.po" for code in codes)}):
        left = list(faults(update(path, source), source))
        print(f"{path.name}: {len(left)} of {len(source)} texts to mend", *left[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
