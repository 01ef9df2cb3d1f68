"""Copies a pack or a level that was dropped on the window into the player's levels folder."""

import filecmp
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from frog.content import files
from frog.content.archives import MAX_ENTRIES, MAX_UNPACKED
from frog.content.levelfile import splice
from frog.content.levelfile.document import Document, file_error, read_document
from frog.content.levelfile.problems import LevelError
from frog.content.media.faults import fault_of
from frog.content.packs.listing import is_manifest
from frog.content.packs.reading import is_pack, open_pack
from frog.core.level import Asset
from frog.system import paths
from frog.system.moving import move

_MEDIA = "media"
_REPLACED = ".replaced"  # Where a pack goes when a new version takes its place.


def install(source: Path, assets: Sequence[Asset] = ()) -> Path:
    """Gives its place in the folder. Nothing that is there is lost. Raises LevelError.

    `assets` are those of a single level.
    """
    source = Path(os.path.realpath(source.parent if is_manifest(source) else source))
    home = Path(os.path.realpath(paths.own_levels()))
    if home in source.parents:
        return paths.own_levels() / source.relative_to(home).parts[0]
    if home.is_relative_to(source):
        raise file_error(source, "this holds your levels folder; drop one pack or level")
    contents = _contents(source)
    pack_id = _id_of(source, strict=True)
    try:
        home.mkdir(parents=True, exist_ok=True)
        if usable := [asset for asset in assets if not fault_of(asset)]:
            target = _place_with_assets(source, usable, home)
        else:
            target = _place(source, contents, home, pack_id)
            _retire_other_versions(target, pack_id)
    except OSError as error:
        raise file_error(source, f"it can't be copied to your levels folder: {error.strerror}") from None
    return paths.own_levels() / target.name


def _place(source: Path, contents: list[Path], folder: Path, pack_id: str = "") -> Path:
    target = next(each for each in _names(folder, source) if _may_take(each, source, contents, pack_id))
    if not _is_copy(target, source, contents):
        _copy(source, contents, target)
    return target


def _place_with_assets(level: Path, assets: list[Asset], home: Path) -> Path:
    """They go to one folder, where they can replace no other level's, and the copy names them there."""
    document = read_document(level)
    (home / _MEDIA).mkdir(exist_ok=True)
    for asset in assets:
        file = Path(str(asset.path))
        name = f"{_MEDIA}/{_place(file, [file], home / _MEDIA).name}"
        document = Document(splice.put(document, (asset.field,), name), document.file)
    with tempfile.TemporaryDirectory(dir=home, prefix=".", ignore_cleanup_errors=True) as folder:
        (copy := Path(folder, level.name)).write_bytes(document.text.encode())
        return _place(copy, [copy], home)


def _contents(source: Path) -> list[Path]:
    """A folder has a zip's limits, so that dropping a whole drive by mistake is refused at once."""
    if not source.is_dir():
        return [source]
    found, fence = list(islice(files.walk(source), MAX_ENTRIES + 1)), files.Fence(source)
    if len(found) > MAX_ENTRIES:
        raise file_error(source, f"this folder has more files than the limit of {MAX_ENTRIES:,} for a pack")
    sizes = {path: stamp[0] for path in found if fence.admit(path) and (stamp := files.stamp(path))}
    if sum(sizes.values()) > MAX_UNPACKED:
        raise file_error(source, f"this folder is over the limit of {MAX_UNPACKED // 10**6} MB for a pack")
    return list(sizes)


def _id_of(path: Path, strict: bool = False) -> str:
    """Empty unless it is a pack with a pack.json."""
    try:
        pack = open_pack(path) if is_pack(path) else None
    except LevelError:
        if strict:
            raise
        return ""
    return pack.id if pack and pack.owns_records else ""


def _names(folder: Path, source: Path) -> Iterator[Path]:
    stem, suffix = (source.name, "") if source.is_dir() else (source.stem, source.suffix)
    return (folder / f"{stem.lstrip('.')}{f' {number}' * (number > 1)}{suffix}" for number in count(1))


def _may_take(target: Path, source: Path, contents: list[Path], pack_id: str) -> bool:
    if not os.path.lexists(target) or _is_copy(target, source, contents):
        return True
    return bool(pack_id) and _id_of(target) == pack_id


def _is_copy(target: Path, source: Path, contents: list[Path]) -> bool:
    pairs = ((path, target / path.relative_to(source)) for path in contents)
    return all(copy.is_file() and filecmp.cmp(path, copy, shallow=False) for path, copy in pairs)


def _copy(source: Path, contents: list[Path], target: Path) -> None:
    """It appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".", ignore_cleanup_errors=True) as folder:
        draft = Path(folder, target.name)
        for path in contents:
            (copy := draft / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if os.path.lexists(target):
            _set_aside(target)
        move(draft, target)


def _set_aside(path: Path) -> None:
    (aside := path.parent / _REPLACED).mkdir(exist_ok=True)
    move(path, next(name for name in _names(aside, path) if not os.path.lexists(name)))


def _retire_other_versions(target: Path, pack_id: str) -> None:
    """Zips only: a folder may be its author's work in progress."""
    for other in list(target.parent.iterdir()) if pack_id and files.is_zip(target) else ():
        if other != target and files.is_zip(other) and _id_of(other) == pack_id:
            _set_aside(other)
