"""Files on the disk or in a zip. A path may lead through a zip as through a folder: tales.zip/brook.json."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import IO

from frog.content.archives import archive_at, is_clutter

Stamp = tuple[int, int]  # A file's size, and when it was saved.


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  Path's own raises for a name that is too long, or forbidden.


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113


def zip_holding(path: Path) -> Path | None:
    return next(filter(is_zip, path.parents), None) if ".zip" in str(path).lower() else None


def read(path: Path, most: int) -> bytes:
    """No more than `most` bytes of it. Raises OSError."""
    if holder := zip_holding(path):
        return archive_at(holder).read(path.relative_to(holder).parts, most)
    with path.open("rb") as file:
        return file.read(most)


def open_stream(path: Path) -> IO[bytes]:
    """For what is too large to read at once. Raises OSError."""
    if holder := zip_holding(path):
        return archive_at(holder).open(path.relative_to(holder).parts)
    return path.open("rb")


def stamp(path: Path) -> Stamp | None:
    """None unless it is an ordinary file: reading a pipe or a device might never end."""
    try:
        if holder := zip_holding(path):
            entry = archive_at(holder).find(path.relative_to(holder).parts)
            return (entry.file_size, holder.stat().st_mtime_ns) if entry else None
        status = path.stat()
        return (status.st_size, status.st_mtime_ns) if path.is_file() else None
    except (OSError, ValueError):
        return None


def walk(folder: Path) -> Iterator[Path]:
    """The files in a folder or a zip and below it, less the clutter. Links to folders are not followed."""
    if holder := folder if is_zip(folder) else zip_holding(folder):
        above = folder.relative_to(holder).parts
        inside = (parts for parts in archive_at(holder).entries if parts[: len(above)] == above)
        yield from (holder.joinpath(*parts) for parts in inside)
        return
    for top, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_clutter(name)]
        yield from (Path(top, name) for name in names if not is_clutter(name))


def subfolders(folder: Path) -> list[Path]:
    """Those at the top of a folder or a zip."""
    if is_zip(folder):
        return [folder / name for name in {parts[0] for parts in archive_at(folder).entries if parts[1:]}]
    with os.scandir(folder) as entries:
        found = (entry for entry in entries if entry.is_dir(follow_symlinks=False))
        return [Path(entry.path) for entry in found if not is_clutter(entry.name)]


class Fence:
    """Keeps the paths that a stranger's file names inside one folder."""

    def __init__(self, root: Path) -> None:
        self._root, self._real_root = root, Path(os.path.realpath(root))
        self._folders: dict[Path, Path | None] = {}  # Hundreds of files may share one.

    def inside(self, folder: Path, name: str) -> Path | None:
        """Where `name` leads from `folder`, or None if it is absolute or leaves by `..` or a link."""
        if "\0" in name or PureWindowsPath(name).anchor:
            return None
        return self.admit(folder / name.replace("\\", "/"))

    def admit(self, path: Path) -> Path | None:
        """The same file by way of the root, with no links on the way."""
        if path.name in ("", "..") or os.path.islink(path):  # noqa: PTH114
            return self._resolved(path)
        if (parent := path.parent) not in self._folders:
            self._folders[parent] = self._resolved(parent)
        return (folder := self._folders[parent]) and folder / path.name

    def _resolved(self, path: Path) -> Path | None:
        try:
            return self._root / Path(os.path.realpath(path)).relative_to(self._real_root)
        except ValueError:
            return None
