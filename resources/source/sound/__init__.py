"""Synthesizes every sound of the game, the same on each run.

To add a cue, write a function in any module of cues/ and list it in that module's CUES.
To add a piece of music, write a module like music/pond.py, named after its theme.
"""

from collections.abc import Iterable
from pathlib import Path

from . import mastering
from .cues import CUES
from .music import PIECES


def build_cues(resources: Path, names: Iterable[str]) -> None:
    for name in names:
        mastering.write_cue(resources / "sound" / f"{name}.ogg", CUES[name].render(), CUES[name].level_db)


def build(resources: Path) -> None:
    build_cues(resources, CUES)
    for name, piece in PIECES.items():
        mastering.write_loop(resources / "themes" / name / "music.ogg", piece.render(), piece.rate)
