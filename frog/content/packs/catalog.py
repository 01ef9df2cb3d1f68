"""The packs that come with the game, and what the player has installed."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from frog.content import files
from frog.content.archives import is_clutter
from frog.content.levelfile.problems import LevelError
from frog.content.packs.listing import is_json, is_manifest, json_files, natural_order
from frog.content.packs.pack import Pack
from frog.content.packs.reading import is_pack, open_pack
from frog.system import paths


@cache
def shipped_pack(pack_id: str) -> Pack:
    return open_pack((paths.LEVELS / pack_id).resolve())


def shipped(pack_id: str) -> list[Path]:
    return shipped_pack(pack_id).levels


def first_level(mode: str) -> Path:
    """Where a new player of a mode begins."""
    return shipped(mode)[0]


def installed() -> list[Path]:
    """What is in the player's levels folder: its packs, and then its loose levels."""
    try:
        found = [path for path in paths.own_levels().iterdir() if not is_clutter(path.name)]
    except OSError:
        return []
    levels = {path for path in found if is_json(path) and not is_manifest(path)}
    packs = [path for path in found if path not in levels and _has_levels(path)]
    return sorted(packs, key=natural_order) + sorted(levels, key=natural_order)


def installed_levels() -> list[Path]:
    """The loose ones and those in packs. A pack that can't be opened is passed over."""
    found: list[Path] = []
    for path in installed():
        with suppress(LevelError):
            found += open_pack(path).levels if is_pack(path) else [path]
    return found


def _has_levels(path: Path) -> bool:
    """A folder of pictures is not a pack. A zip is taken for one, so that it can say what is wrong."""
    return files.is_zip(path) or is_manifest(path) or (files.is_folder(path) and any(json_files(path)))
