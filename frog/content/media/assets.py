"""From the names in a level's `background` and `music` to files that it is allowed to open."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from frog.content import files
from frog.content.archives import DAMAGE
from frog.content.levelfile.findings import plain, quoted
from frog.content.levelfile.model import LevelFile
from frog.content.packs.reading import pack_listing
from frog.core.level import Asset, AssetError

_FIELDS = "background", "music"


def assets_of(file: LevelFile, level: Path) -> dict[str, Asset]:
    """By field. None of them is opened, so that a list of levels stays quick."""
    names = {field: name for field in _FIELDS if (name := getattr(file, field))}
    if not names:
        return {}
    level = Path(os.path.realpath(level))
    pack = pack_listing(level)
    fence = files.Fence(pack.root if pack else files.zip_holding(level) or level.parent)
    found = ((field, name, fence.inside(level.parent, name)) for field, name in names.items())
    return {
        field: Asset(field, name, str(path), files.stamp(path)) if path else Asset(field, name, None, None)
        for field, name, path in found
    }


def is_file_of(asset: Asset | None, path: Path) -> bool:
    """In any letter case, as some disks don't tell them apart."""
    return bool(asset and asset.path and asset.path.casefold() == os.path.realpath(path).casefold())


def refusal(asset: Asset, reason: str) -> AssetError:
    return AssetError(plain(f"the {asset.field} {quoted(asset.name)} {reason}"))


@contextmanager
def reading(asset: Asset, most_bytes: int) -> Iterator[IO[bytes]]:
    """The file stays open for the caller, unless the block fails. Raises AssetError."""
    if asset.path is None:
        raise refusal(asset, "is outside the level's folder, or its pack's; move the file in")
    if asset.stamp is None:
        raise refusal(asset, "is missing; give its path from the level's folder")
    if asset.stamp[0] > most_bytes:
        raise too_large(asset, most_bytes)
    try:
        stream = files.open_stream(Path(asset.path))
    except OSError as error:
        raise refusal(asset, f"can't be read: {error.strerror}") from None
    try:
        yield stream
    except AssetError:
        stream.close()
        raise
    except (OSError, *DAMAGE):
        stream.close()
        raise damaged(asset) from None


def too_large(asset: Asset, most_bytes: int) -> AssetError:
    return refusal(asset, f"is over the limit of {most_bytes // 10**6} MB; make it smaller")


def damaged(asset: Asset) -> AssetError:
    return refusal(asset, "is damaged or cut short; save it again")
