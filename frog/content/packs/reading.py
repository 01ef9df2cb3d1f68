"""From a folder, a zip or a pack.json to a Pack. No level is read."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from frog.content import files, translations
from frog.content.levelfile.document import Document, file_error, read_bytes, read_document
from frog.content.levelfile.findings import Finding, Where, plain, quoted
from frog.content.levelfile.problems import LevelError, Problem
from frog.content.levelfile.read import locate
from frog.content.packs.listing import MANIFEST, is_manifest, level_files
from frog.content.packs.pack import Pack, World
from frog.system import paths

if TYPE_CHECKING:
    from frog.content.packs.manifest import PackFile

_SPELLINGS = MANIFEST, "Pack.json", "pack.JSON", "PACK.JSON"  # All one name to an author on Windows.
_OUTSIDE = "is outside the pack, which opens nothing outside itself; move the file in"


def is_pack(path: Path) -> bool:
    return files.is_folder(path) or files.is_zip(path) or is_manifest(path)


def open_pack(path: Path) -> Pack:
    """Raises LevelError if none of it can be played."""
    try:
        manifest = manifest_in(path)
        return _listed_pack(manifest) if manifest else _unlisted_pack(path)
    except OSError as error:
        raise file_error(path, error.strerror or str(error)) from None


def manifest_in(path: Path) -> Path | None:
    """At the top, or in the only folder, as people zip things. Raises OSError."""
    if is_manifest(path):
        return path
    if manifest := _manifest_at(path):
        return manifest
    folders = files.subfolders(path)
    return _manifest_at(folders[0]) if len(folders) == 1 else None


def pack_listing(level: Path) -> Pack | None:
    """The nearest pack above a level whose pack.json lists it. Its paths are real ones."""
    level = Path(os.path.realpath(level))
    for folder in level.parents:
        for manifest in (folder / name for name in _SPELLINGS):
            if (
                (stamp := files.stamp(manifest))
                and (pack := _sound_pack(manifest, stamp))
                and level in pack.places
            ):
                return pack
    return None


def entries(document: Document, file: "PackFile") -> Iterator[tuple[Where, str, Path | None]]:
    """Each level that a manifest names: its place there, its name, and its path if that is in the pack."""
    root = Path(document.file).parent
    fence = files.Fence(root)
    for number, world in enumerate(file.worlds):
        for index, name in enumerate(world.levels):
            yield ("worlds", number, "levels", index), name, fence.inside(root, name.strip())


def _manifest_at(folder: Path) -> Path | None:
    return next(filter(is_manifest, (folder / name for name in _SPELLINGS)), None)


@lru_cache(maxsize=64)
def _sound_pack(manifest: Path, _stamp: files.Stamp) -> Pack | None:
    try:
        return _listed_pack(manifest)
    except LevelError:
        return None


def _listed_pack(manifest: Path) -> Pack:
    from frog.content.packs.manifest import MAX_LEVELS, fields_of  # Late: a loose level needs none of it.

    if not files.Fence(manifest.parent).admit(manifest):
        raise file_error(manifest, f"this link leads to a file that {_OUTSIDE}")
    document = read_document(manifest)
    file = fields_of(document)
    if (count := sum(len(world.levels) for world in file.worlds)) > MAX_LEVELS:
        message = f"the pack has {count:,} levels, over the limit of {MAX_LEVELS:,}; split it"
        raise LevelError(locate(document, [Finding(("worlds",), message)]))
    findings: list[Finding] = []
    worlds = _worlds(document, file, findings)
    pack_id = file.id or _name_of(manifest.parent)
    owns_records = _may_take(pack_id, manifest, findings)
    if not worlds:
        raise LevelError(locate(document, findings))
    pack = Pack(
        root=manifest.parent,
        id=pack_id,
        name=file.name or plain(pack_id),
        worlds=worlds,
        author=file.author,
        description=file.description,
        in_order=file.unlock == "in_order",
        owns_records=owns_records,
        ending_title=file.ending.title,
        ending_text=file.ending.text,
        ending_theme=file.ending.theme,
        problems=(*locate(document, findings + document.warnings()),),
    )
    return pack.with_texts(translations.level_text) if translations.is_shipped(manifest) else pack


def _worlds(document: Document, file: "PackFile", findings: list[Finding]) -> tuple[World, ...]:
    levels: dict[object, list[Path]] = {}
    stems: dict[str, str] = {}
    for where, name, path in entries(document, file):
        if path is None:
            findings.append(Finding(where, f"{quoted(name)} {_OUTSIDE}"))
        elif path.stem in stems:
            message = f"{quoted(name)} would share its records with {quoted(stems[path.stem])}"
            findings.append(Finding(where, f"{message}; list a level once, and give each file its own name"))
        else:
            stems[path.stem] = name
            levels.setdefault(where[1], []).append(path)
    listed = ((world, levels.get(number)) for number, world in enumerate(file.worlds))
    return tuple(
        World(world.name, tuple(found), world.theme, world.story.build()) for world, found in listed if found
    )


def _may_take(pack_id: str, manifest: Path, findings: list[Finding]) -> bool:
    """A copy of one of the game's own packs is no fault, but it gets none of that pack's records."""
    ours = next(
        (each for each in paths.LEVELS.glob(f"*/{MANIFEST}") if each.parent.name == pack_id.lower()), None
    )
    if not ours or os.path.realpath(ours) == os.path.realpath(manifest):
        return True
    if read_bytes(ours) != read_bytes(manifest):
        message = (
            f'the id {quoted(pack_id)} belongs to a pack that comes with the game; give this one its own "id"'
        )
        findings.append(Finding(("id",), message))
    return False


def _unlisted_pack(path: Path) -> Pack:
    fence, found = files.Fence(path), level_files(path)
    levels = {level: fence.admit(level) for level in found}
    problems = [
        Problem(str(level), 1, 1, "error", f"this link leads to a file that {_OUTSIDE}")
        for level in found
        if not levels[level]
    ]
    if not (inside := tuple(dict.fromkeys(filter(None, levels.values())))):
        kind = "zip" if files.is_zip(path) else "folder"
        raise LevelError(problems) if problems else file_error(path, f"this {kind} has no .json level files")
    name = _name_of(path)
    return Pack(root=path, id=name, name=plain(name), worlds=(World("", inside),), problems=tuple(problems))


def _name_of(folder: Path) -> str:
    folder = Path(os.path.realpath(folder))
    return folder.stem if files.is_zip(folder) else folder.name
