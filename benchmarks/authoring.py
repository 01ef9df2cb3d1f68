"""How long the level tools take."""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from frog import load_level
from frog.content.levelfile.document import Document
from frog.content.packs import catalog
from frog.content.packs.reading import open_pack
from frog.core.bots import BOT_SKILLS
from frog.modes.loading import inspect
from frog.tools import playtest, solving
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft


def _level(**track: object) -> str:
    return json.dumps({"mode": "adventure", "frog": [640, 380], "tracks": [track]})


def _rings(count: int) -> list[list[float]]:
    """Points about 8 px apart, so that the track grows with their number."""
    turns = [index / 55 for index in range(count)]
    return [[round(640 + 550 * math.cos(t), 1), round(380 + 280 * math.sin(t * 1.01), 1)] for t in turns]


_PAST_THE_LIMITS: dict[str, Callable[[], str]] = {
    "3 MB": lambda: " " * 3_000_000,
    "deep": lambda: "[" * 100_000,
    "150,000 points": lambda: _level(points=[[index % 999, index % 700] for index in range(150_000)]),
    "170 million px": lambda: _level(points=[[index % 2 * 9000, index % 700] for index in range(19_000)]),
    "5,000 arcs": lambda: _level(svg="M 0 0" + " A 3000 3000 0 1 1 9 9 A 3000 3000 0 1 1 0 0" * 2500),
    "990 huge arcs": lambda: _level(svg="M 0 0" + " A 3000 3000 0 1 1 9 9 A 3000 3000 0 1 1 0 0" * 495),
    "6,000 huge curves": lambda: _level(svg="M 0 0" + " C 9000 0 9000 900 0 0" * 6000),
}


def _refusal(text: str) -> tuple[float, float]:
    """The seconds and megabytes that a whole `frog check` takes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.json"
        path.write_text(text)
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "frog", "check", path], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status, "it was not refused"
        return time.perf_counter() - start, usage.ru_maxrss / 1024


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
        text, start = _level(points=_rings(count)), time.perf_counter()
        inspect(Document(text, "rings.json")).playable()
        print(f"Checking {count:,} points: {time.perf_counter() - start:.2f} s")
    for count in (5, 500):
        print(
            f"Opening a pack of {count}: {1000 * statistics.median(_opening(count) for _ in range(5)):.0f} ms"
        )
    if sys.platform == "linux":
        for name, make in _PAST_THE_LIMITS.items():
            print("Refusing {}: {:.2f} s, {:.0f} MB".format(name, *_refusal(make())))
