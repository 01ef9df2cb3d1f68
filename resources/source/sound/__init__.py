"""Synthesizes every sound of the game, the same on each run.

To add a cue, write a function in any module of cues/ and list it in that module's CUES.
To add a piece of music, write a module like music/pond.py, named after its theme.
One that is named after no theme, such as music/boss.py, is written to resources/music.
"""

from collections.abc import Iterable
from pathlib import Path

from . import mastering
from .cues import CUES
from .music import PIECES


def build_cues(resources: Path, names: Iterable[str]) -> None:
    for name in names:
        mastering.write_cue(resources / "sound" / f"{name}.ogg", CUES[name].render(), CUES[name].level_db)


def build_music(resources: Path, names: Iterable[str]) -> None:
    for name in names:
        theme = resources / "themes" / name
        path = theme / "music.ogg" if theme.is_dir() else resources / "music" / f"{name}.ogg"
        mastering.write_loop(path, PIECES[name].render(), PIECES[name].rate)


def build(resources: Path) -> None:
    build_cues(resources, CUES)
    build_music(resources, PIECES)
