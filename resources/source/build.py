"""Rebuilds the art and the sound in resources/ from the sources in this folder."""

from pathlib import Path

import cats
import render_art
import sound

if __name__ == "__main__":
    resources = Path(__file__).resolve().parent.parent
    render_art.build(resources)
    cats.build(resources)
    sound.build(resources)
