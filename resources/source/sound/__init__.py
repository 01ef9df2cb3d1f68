"""Synthesizes every sound of the game, the same on each run.

To add a cue, write a function in a module of cues/ and list it in that module's CUES.
To add a piece of music, write a module like music/pond.py and list it in music.PIECES.
"""

from pathlib import Path

from . import mastering
from .cues import CUES
from .music import PIECES


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, cue in CUES.items():
        mastering.write_cue(folder / f"{name}.wav", cue.render(), cue.level_db)
    for name, piece in PIECES.items():
        mastering.write_loop(folder / f"music-{name}.wav", piece.render(), piece.rate)
