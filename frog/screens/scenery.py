"""The boards that stand behind the menus. They need no display, so the first can be painted early."""

from dataclasses import replace
from functools import cache

from frog.core.level import Level
from frog.marbles.rules.level import MarbleLevel
from frog.modes.loading import load_level
from frog.system.paths import RESOURCES


@cache
def menu_level() -> MarbleLevel:
    level = load_level(RESOURCES / "menu.json")
    assert isinstance(level, MarbleLevel)
    return level


def dressed_like(board: MarbleLevel, level: Level | None) -> MarbleLevel:
    """In a level's own picture and music, if it has any. A picture that shows its own track is left out."""
    if not (level and level.assets):
        return board
    has_track = isinstance(level, MarbleLevel) and not level.channel
    return replace(board, background=None if has_track else level.background, music=level.music)
