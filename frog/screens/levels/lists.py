"""The lists of levels, the player's own among them, and a place in one."""

from dataclasses import dataclass
from pathlib import Path

from frog.content.levelfile.problems import LevelError
from frog.content.packs import catalog
from frog.modes import MODES
from frog.modes.loading import load_level
from frog.system import paths

YOURS = "Yours"
_SHIPPED = {name: folder for mode in MODES.values() for name, folder in mode.level_lists.items()}


@dataclass(frozen=True)
class Bookmark:
    """A level of a list. Its page is looked up when it is needed, as files come and go."""

    tab: str = next(iter(_SHIPPED))
    path: Path | None = None


def tabs() -> list[str]:
    return [*(name for name in _SHIPPED if files(name)), YOURS]


def files(tab: str) -> list[Path]:
    return catalog.level_files(paths.own_levels()) if tab == YOURS else catalog.shipped(_SHIPPED[tab])


def next_playable(tab: str, after: Path) -> Path | None:
    return next((path for path in files(tab) if path > after and _is_playable(path)), None)


def _is_playable(path: Path) -> bool:
    try:
        load_level(path)
    except LevelError:
        return False
    return True
