"""How long an author's pictures, tunes and drawings take."""

import json
import math
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from frog.content import files
from frog.content.media.pictures import MAX_SIDE, load_picture
from frog.content.media.tunes import MAX_SECONDS, open_tune
from frog.core.level import Asset
from frog.tools.starter import write_starter

_RATE = 44_100


def _asset(path: Path) -> Asset:
    return Asset("", path.name, str(path), files.stamp(path))


def _time(what: str, job: Callable[[], object]) -> None:
    start = time.perf_counter()
    job()
    print(f"{what}: {time.perf_counter() - start:.2f} s")


def _pictures(folder: Path) -> None:
    specks = np.random.default_rng(1).integers(0, 255, (64, 64, 3), np.uint8)
    picture = Image.fromarray(specks).resize((MAX_SIDE, MAX_SIDE))
    for kind in ("jpg", "png"):
        picture.save(path := folder / f"large.{kind}", compress_level=1)
        _time(
            f"Fitting a {kind} of {MAX_SIDE:,} px a side", partial(load_picture, _asset(path), (1920, 1080))
        )


def _tune(folder: Path) -> None:
    second = 0.3 * np.sin(np.arange(_RATE) * math.tau * 440 / _RATE)
    with soundfile.SoundFile(path := folder / "long.ogg", "w", _RATE, 1) as file:
        for _ in range(MAX_SECONDS):
            file.write(second)
    _time("Starting a ten-minute Ogg", lambda: open_tune(_asset(path)).read(_RATE))


def _drawing(folder: Path) -> None:
    spiral = [[step * math.cos(step / 30), step * math.sin(step / 30)] for step in range(1000)]
    (path := folder / "spiral.json").write_text(json.dumps(spiral))
    _time(
        "Importing a spiral of five turns", partial(write_starter, folder / "level.json", "adventure", path)
    )


def report() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for part in (_pictures, _tune, _drawing):
            part(Path(folder))
