"""How long the level tools take."""

import json
import math
import statistics
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.boards import one_track
from frog import load_level
from frog.content.levelfile.document import Document
from frog.content.packs import catalog
from frog.content.packs.reading import open_pack
from frog.core.bots import BOT_SKILLS
from frog.modes.loading import inspect
from frog.tools import playtest, solving
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft


def _rings(count: int) -> list[list[float]]:
    """Points about 8 px apart, so that the track grows with their number."""
    turns = [index / 55 for index in range(count)]
    return [[round(640 + 550 * math.cos(t), 1), round(380 + 280 * math.sin(t * 1.01), 1)] for t in turns]


def _opening(levels: int) -> float:
    """The seconds that a zipped pack of so many levels takes to give its first."""
    names = [f"{number}.json" for number in range(levels)]
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(path := Path(folder, "pack.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("pack.json", json.dumps({"worlds": [{"levels": names}]}))
            for name in names:
                archive.write(catalog.first_level("adventure"), name)
        start = time.perf_counter()
        load_level(open_pack(path).levels[0])
        return time.perf_counter() - start


def _dragging(path: Path) -> float:
    """The seconds that one move of a drag takes to splice and check. The file is not saved."""
    draft, start = Draft(path), time.perf_counter()
    for pixels in range(10):
        handles.nudge(draft, list(handles.handles(draft))[2], 1, pixels % 2)
    return (time.perf_counter() - start) / 10


def report() -> None:
    drags = [1000 * _dragging(path) for path in catalog.shipped("adventure")]
    print(f"A move in the editor: {statistics.median(drags):.0f} ms, and at most {max(drags):.0f} ms")
    for bot in BOT_SKILLS:
        levels = [load_level(path) for path in catalog.shipped("adventure")[::4]]
        start = time.perf_counter()
        played = sum(playtest.play(level, bot, seed=1).seconds for level in levels)
        print(f"Playtest, {bot}: {played / (time.perf_counter() - start):.0f} x real time on one core")
    for path in catalog.shipped("puzzle"):
        level, start = load_level(path), time.perf_counter()
        verdict = solving.verdict(solving.solve(level))
        print(f"Solving {level.name}: {time.perf_counter() - start:.2f} s, {verdict}")
    for count in (2_000, 6_000, 20_000):
        text, start = one_track(points=_rings(count)), time.perf_counter()
        inspect(Document(text, "rings.json")).playable()
        print(f"Checking {count:,} points: {time.perf_counter() - start:.2f} s")
    for count in (5, 500):
        print(
            f"Opening a pack of {count}: {1000 * statistics.median(_opening(count) for _ in range(5)):.0f} ms"
        )
