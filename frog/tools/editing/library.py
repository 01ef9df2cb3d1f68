"""The player's levels folder as an author uses it: new levels, copies, and packs. Nothing is overwritten."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from frog.content import files
from frog.content.archives import MAX_ENTRIES, MAX_UNPACKED
from frog.content.levelfile import splice, write
from frog.content.levelfile.document import Document, decode, file_error, read_bytes, read_document
from frog.content.levelfile.findings import Where
from frog.content.levelfile.problems import LevelError
from frog.content.media.faults import fault_of
from frog.content.packs import catalog
from frog.content.packs.listing import MANIFEST
from frog.content.packs.manifest import fields_of
from frog.content.packs.pack import Pack
from frog.content.packs.reading import manifest_in, open_pack, pack_listing
from frog.core.level import Asset
from frog.modes import DEFAULT_MODE
from frog.modes.loading import level_from
from frog.system import paths
from frog.tools.starter import put_schema_beside, write_starter

_LONGEST_STEM = 40
_RESERVED = re.compile(r"pack|con|prn|aux|nul|com\d|lpt\d")  # By us, or by Windows.


class Destination(NamedTuple):
    """Where a level can go: a world of a pack that is a folder."""

    folder: Path
    world: int
    label: str


def own_levels() -> list[Path]:
    """The loose ones and those in packs, the last changed first."""
    return sorted(catalog.installed_levels(), key=lambda path: -(files.stamp(path) or (0, 0))[1])


def destinations(level: Path) -> list[Destination]:
    """In the packs that the level is not in yet. The pack that was last added to comes first."""
    found = []
    for folder in sorted(
        filter(files.is_folder, catalog.installed()), key=lambda path: -path.stat().st_mtime_ns
    ):
        with contextlib.suppress(LevelError, OSError):
            pack, manifest = open_pack(folder), manifest_in(folder)
            if _lists(pack, level):
                continue
            worlds = [world.name for world in fields_of(read_document(manifest)).worlds] if manifest else [""]
            for index, name in enumerate(worlds):
                label = f"{pack.name}: {name or f'world {index + 1}'}" if len(worlds) > 1 else pack.name
                found.append(Destination(pack.root, index, label))
    return found


def new_level(source: Path, name: str, fresh: bool = False) -> Path:
    """A copy of a level, with its picture and tune. A `fresh` one has no description. Raises LevelError."""
    return _copy(source, paths.own_levels(), name, {"name": name} | ({"description": None} if fresh else {}))


def level_from_drawing(drawing: Path) -> Path:
    """Raises LevelError."""
    target = next(_free_names(paths.own_levels(), _stem(drawing.stem), ".json", frozenset()))
    write_starter(target, DEFAULT_MODE.id, drawing)
    return target


def add_to_pack(level: Path, destination: Destination) -> Path:
    """Gives its place there. Only the list of that world changes in pack.json. Raises LevelError."""
    pack, real = open_pack(destination.folder), Path(os.path.realpath(level))
    if _lists(pack, level):
        raise file_error(level, f"it is in {pack.name} already")
    taken = {each.stem.casefold() for each in pack.levels}
    at_home = real.parent == Path(os.path.realpath(destination.folder)) and level.stem.casefold() not in taken
    added = level if at_home else _copy(level, destination.folder, level.stem, taken=taken)

    def listed(document: Document) -> str:
        where = "worlds", destination.world, "levels"
        return splice.insert(
            document, where, len(fields_of(document).worlds[destination.world].levels), added.name
        )

    if (manifest := destination.folder / MANIFEST).exists():
        with explained(manifest, None if at_home else added):
            write.replace(manifest, rewritten(manifest, listed))
    _leave_no_double(level)
    return added


def start_pack(level: Path, name: str, author: str) -> Path:
    """A new pack, of this one level. Gives the level's place there. Raises LevelError."""
    ours = {path.name for path in paths.LEVELS.iterdir()}
    zipped = {path.stem.casefold() for path in catalog.installed() if files.is_zip(path)}
    folder = next(_free_names(paths.own_levels(), _stem(name), "", ours | zipped))
    added = _copy(level, folder, level.stem)
    fields = {"id": folder.name, "name": name, "author": author, "worlds": [{"levels": [added.name]}]}
    write.create(
        folder / MANIFEST, write.formatted({key: value for key, value in fields.items() if value}) + "\n"
    )
    _leave_no_double(level)
    return added


def files_near(level: Path, suffixes: tuple[str, ...]) -> list[str]:
    """Those of a kind that the level may open, by the names that it would give them."""
    folder = Path(os.path.realpath(level)).parent
    root = pack.root if (pack := pack_listing(level)) else folder
    fence = files.Fence(root)
    found = (path for path in islice(files.walk(root), MAX_ENTRIES) if path.suffix.lower() in suffixes)
    names = [Path(os.path.relpath(path, folder)).as_posix() for path in found if fence.admit(path)]
    return sorted(names, key=lambda name: ("/" in name, name.casefold()))


def bring_for(level: Path, field: str, source: Path) -> str:
    """Check a picture or tune, copy it beside the level unless it is in reach, and give its name.

    Raises LevelError.
    """
    if fault := fault_of(Asset(field, source.name, str(source), files.stamp(source))):
        raise file_error(source, fault)
    folder = Path(os.path.realpath(level)).parent
    name = (
        Path(os.path.relpath(os.path.realpath(source), folder)).as_posix()
        if source.anchor == folder.anchor
        else ""
    )
    return name if name in files_near(level, (source.suffix.lower(),)) else _bring(source, folder)


def _bring(source: Path, folder: Path) -> str:
    """Copy a picture or a tune in, unless it is there already, and give its name. Raises LevelError."""
    with explained(source):
        data = files.read(source, MAX_UNPACKED)
        for name in _names(folder, _stem(source.stem), source.suffix.lower()):
            if not os.path.lexists(name):
                folder.mkdir(parents=True, exist_ok=True)
                write.replace(name, data)
            elif not files.Fence(folder).admit(name) or not name.is_file() or name.read_bytes() != data:
                continue
            return name.name
    raise AssertionError


def _copy(
    source: Path,
    folder: Path,
    name: str,
    fields: Mapping[str, str | None] = {},
    taken: Set[str] = frozenset(),
) -> Path:
    """With these fields changed, or for None, removed."""
    target = next(_free_names(folder, _stem(name), ".json", taken))

    def moved(document: Document) -> str:
        changes = dict(fields)
        for asset in level_from(document).assets:
            if asset.path and asset.stamp:
                changes[asset.field] = _bring(Path(asset.path), folder)
        if splice.has(document, ("$schema",)):
            changes["$schema"] = put_schema_beside(target)
        return with_fields(document, {(field,): value for field, value in changes.items()})

    write.create(target, rewritten(source, moved))
    return target


def with_fields(document: Document, fields: Mapping[Where, str | None]) -> str:
    """Its text with these fields set, or for None, removed."""
    for where, value in fields.items():
        text = splice.unset(document, where) if value is None else splice.assign(document, where, value)
        document = Document(text, document.file)
    return document.text


def rewritten(path: Path, change: Callable[[Document], str]) -> bytes:
    """In the encoding and with the line ends that it had."""
    text, encoding = decode(read_bytes(path))
    changed = splice.encodable(change(Document(text, str(path), encoding)), encoding)
    return changed.replace("\n", write.line_end(text)).encode(encoding)


def _lists(pack: Pack, level: Path) -> bool:
    return os.path.realpath(level) in map(os.path.realpath, pack.levels)


def _leave_no_double(level: Path) -> None:
    """A loose level of the player's moves into its pack. Any other is only copied."""
    if os.path.realpath(level.parent) == os.path.realpath(paths.own_levels()):
        with contextlib.suppress(OSError):
            level.unlink()


@contextlib.contextmanager
def explained(path: Path, unlisted: Path | None = None) -> Iterator[None]:
    """`unlisted` is a copy that is of no use if this fails."""
    try:
        yield
    except OSError as error:
        if unlisted:
            unlisted.unlink(missing_ok=True)
        raise file_error(path, f"{path.name} can't be copied or written: {error.strerror}") from None


def _stem(name: str) -> str:
    """A file's name from a title in any script."""
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in name.lower().replace("'", ""))
    stem = "-".join("".join(letters)[:_LONGEST_STEM].split()) or "untitled"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def _names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    return (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))


def _free_names(folder: Path, stem: str, suffix: str, taken: Set[str]) -> Iterator[Path]:
    names = _names(folder, stem, suffix)
    return (name for name in names if not os.path.lexists(name) and name.stem.casefold() not in taken)
