"""A pack that is being made in the editor: its words, its next level, and its zip."""

import os
from functools import partial
from pathlib import Path

from frog.content.levelfile import write
from frog.content.levelfile.document import read_document
from frog.content.levelfile.findings import Where
from frog.content.levelfile.problems import LevelError
from frog.content.packs.pack import Pack
from frog.content.packs.reading import manifest_in, pack_listing
from frog.system import paths
from frog.tools import checking, packing
from frog.tools.editing import library

_SHARED_FIELDS = "author", "background", "music"
_WORDS: tuple[Where, ...] = ("name",), ("author",), ("description",), ("ending", "title"), ("ending", "text")


def words_of(pack: Pack) -> tuple[str, ...]:
    return pack.name, pack.author, pack.description, pack.ending_title, pack.ending_text


def put_words(pack: Pack, words: tuple[str, ...]) -> None:
    """In the order of `words_of`. Only those that differ are written. Raises LevelError."""
    changes = {
        where: new or None
        for where, old, new in zip(_WORDS, words_of(pack), words, strict=True)
        if new != old
    }
    if manifest := manifest_in(pack.root):
        _put(manifest, changes)


def add_after(level: Path, previous: Path) -> Path:
    """To the world that `previous` is in, with that level's author, picture and tune. Raises LevelError."""
    if not (pack := pack_listing(previous)):
        return level
    real = Path(os.path.realpath(previous))
    world = next(index for index, world in enumerate(pack.worlds) if real in world.levels)
    added = library.add_to_pack(level, library.Destination(pack.root, world, pack.name))
    theirs, own = read_document(previous).value, read_document(added).value
    _put(added, {(name,): theirs[name] for name in _SHARED_FIELDS if theirs.get(name) and not own.get(name)})
    return added


def zip_up(pack: Pack) -> Path:
    """Outside the levels folder, where it would show as a second pack. Raises LevelError."""
    checked, output = checking.check_pack(pack.root), paths.home() / "to share" / f"{pack.root.name}.zip"
    if checked.errors:
        raise LevelError(checked.errors)
    packing.write_zip(pack.root, checked, output)
    return output


def _put(path: Path, changes: dict[Where, str | None]) -> None:
    with library.explained(path):
        write.replace(path, library.rewritten(path, partial(library.with_fields, fields=changes)))
