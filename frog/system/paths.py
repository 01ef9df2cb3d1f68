"""Where the shipped data and the player's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed copy carries its data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RESOURCES = _DATA / "resources"
THEMES = RESOURCES / "themes"
MUSIC = RESOURCES / "music"
LOCALE = RESOURCES / "locale"
STARTERS = RESOURCES / "starters"
LEVELS = _DATA / "levels"


def music_file(name: str) -> Path:
    """That of a theme, or of a tune that belongs to none."""
    return THEMES / name / "music.ogg" if (THEMES / name).is_dir() else MUSIC / f"{name}.ogg"


def home() -> Path:
    """The folder that holds the player's saves."""
    chosen = os.environ.get("FROG_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("spitty-frog", False)


def own_levels() -> Path:
    return home() / "levels"
