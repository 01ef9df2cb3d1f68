"""What a level's records are kept under."""

import os
from pathlib import Path

from frog.content.packs.pack import storable
from frog.content.packs.reading import pack_listing
from frog.core.level import Level
from frog.saves.changes import LevelKey


def level_key(path: Path, level: Level) -> LevelKey:
    """In a pack they stay with the file's name, and elsewhere with what is played."""
    pack_id = _id_in_pack(path)
    return LevelKey(pack_id or f"#{level.fingerprint}", stored_path(path), goes_by_path=not pack_id)


def level_id(path: Path) -> str:
    """As the commands name a level: like `classic/1-first-pond` in a pack, and otherwise its full path."""
    return _id_in_pack(path) or stored_path(path)


def level_number(path: Path) -> str:
    """Like `1-3` in a pack that is played in order, and otherwise empty."""
    pack = pack_listing(path)
    return pack.number(Path(os.path.realpath(path))) if pack and pack.in_order else ""


def stored_path(path: Path) -> str:
    return storable(os.path.realpath(path))


def _id_in_pack(path: Path) -> str:
    pack = pack_listing(path)
    return pack.level_id(Path(os.path.realpath(path))) if pack and pack.owns_records else ""
