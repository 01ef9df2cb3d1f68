"""Zips, which are read in place and only if they are within the limits."""

import errno
import io
import unicodedata
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import IO

MAX_ENTRIES = 2000
MAX_UNPACKED = 200_000_000
_LONGEST_LIST = 2_000_000  # Bytes. Several times what MAX_ENTRIES need, and still quick to parse.
_CLUTTER = "__macosx", "thumbs.db", "desktop.ini"
DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError
_DAMAGED = "the zip is damaged; get it again"
_ENCRYPTED = 1


class ZipError(OSError):
    def __init__(self, message: str) -> None:
        super().__init__(errno.EINVAL, message)


def is_clutter(name: str) -> bool:
    """What a system or a tool has left in a folder."""
    return name.startswith(".") or name.lower() in _CLUTTER


class Archive:
    def __init__(self, path: Path) -> None:
        self._zip = _open(path)
        named = ((_parts(entry.filename), entry) for entry in self._zip.infolist())
        entries = [(parts, entry) for parts, entry in named if parts and not any(map(is_clutter, parts))]
        _check_limits([entry for _, entry in entries])
        self.entries = {parts: entry for parts, entry in entries if entry.filename[-1] not in "/\\"}
        # Names are found in any case, as they were on the Windows or macOS machine that zipped them.
        self._any_case = {folded(parts): entry for parts, entry in self.entries.items()}

    def find(self, parts: tuple[str, ...]) -> zipfile.ZipInfo | None:
        return self.entries.get(parts) or self._any_case.get(folded(parts))

    def read(self, parts: tuple[str, ...], most: int) -> bytes:
        try:
            with self.open(parts) as file:
                return file.read(min(most, self._entry(parts).file_size + 1))
        except DAMAGE:
            raise ZipError(_DAMAGED) from None

    def open(self, parts: tuple[str, ...]) -> IO[bytes]:
        """Reading it may raise any of DAMAGE."""
        try:
            return self._zip.open(self._entry(parts))
        except DAMAGE:
            raise ZipError(_DAMAGED) from None

    def _entry(self, parts: tuple[str, ...]) -> zipfile.ZipInfo:
        if not (entry := self.find(parts)):
            raise FileNotFoundError(errno.ENOENT, "no such file in the zip")
        return entry


def archive_at(path: Path) -> Archive:
    """Raises OSError."""
    status = path.stat()
    return _archive(path.absolute(), status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=16)
def _archive(path: Path, *_stamp: int) -> Archive:
    return Archive(path)


class _Unheld(io.RawIOBase):
    """A file that is open only during a read, since Windows can't move or delete an open one."""

    def __init__(self, path: Path) -> None:
        self._path, self._size, self._position = path, path.stat().st_size, 0
        self.is_listing = True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._size - self._position)
        size = left if size < 0 else min(size, left)
        if self.is_listing and size > _LONGEST_LIST:  # zipfile would parse all of it before we could count.
            raise ZipError(f"the zip has more entries than the limit of {MAX_ENTRIES:,}; split the pack")
        if not size:
            return b""
        with self._path.open("rb") as file:
            file.seek(self._position)
            self._position += size
            return file.read(size)


def _open(path: Path) -> zipfile.ZipFile:
    file = _Unheld(path)
    try:
        try:  # macOS writes names in UTF-8, and doesn't say so.
            opened = zipfile.ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            opened = zipfile.ZipFile(file)
    except DAMAGE:
        raise ZipError("this is not a zip, or it is damaged or cut short; get it again") from None
    file.is_listing = False
    return opened


def _check_limits(entries: list[zipfile.ZipInfo]) -> None:
    if len(entries) > MAX_ENTRIES:
        raise ZipError(
            f"the zip has {len(entries):,} entries, over the limit of {MAX_ENTRIES:,}; split the pack"
        )
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        raise ZipError(
            f"the zip unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB; make it smaller"
        )
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise ZipError("the zip needs a password; zip it again without one")
    # zipfile puts no bound on what one read of the other methods unpacks to.
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise ZipError("the zip is compressed in an unusual way; zip it again with Deflate, the usual one")


def _parts(name: str) -> tuple[str, ...]:
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", "."))


def folded(parts: tuple[str, ...]) -> str:
    return unicodedata.normalize("NFC", "/".join(parts)).casefold()
