"""Synthesizes every sound of the game, the same on each run.

To add a cue, write a function in a module of cues/ and list it in that module's CUES.
To add a piece of music, write a module like music/pond.py, named after its theme.
"""

from pathlib import Path

from . import mastering
from .cues import CUES
from .music import PIECES


def build(resources: Path) -> None:
    for name, cue in CUES.items():
        mastering.write_cue(resources / "sound" / f"{name}.wav", cue.render(), cue.level_db)
    for name, piece in PIECES.items():
        mastering.write_loop(resources / "themes" / name / "music.ogg", piece.render(), piece.rate)
