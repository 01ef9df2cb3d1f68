"""What a whole `frog check` takes to refuse a file that is past a limit. It needs Linux."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import wave
import zipfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from benchmarks.boards import one_track

_LEVELS: dict[str, Callable[[], str]] = {
    "3 MB": lambda: " " * 3_000_000,
    "deep": lambda: "[" * 100_000,
    "150,000 points": lambda: one_track(points=[[index % 999, index % 700] for index in range(150_000)]),
    "170 million px": lambda: one_track(points=[[index % 2 * 9000, index % 700] for index in range(19_000)]),
    "5,000 arcs": lambda: one_track(svg="M 0 0" + " A 3000 3000 0 1 1 9 9 A 3000 3000 0 1 1 0 0" * 2500),
    "990 huge arcs": lambda: one_track(svg="M 0 0" + " A 3000 3000 0 1 1 9 9 A 3000 3000 0 1 1 0 0" * 495),
    "6,000 huge curves": lambda: one_track(svg="M 0 0" + " C 9000 0 9000 900 0 0" * 6000),
}


def _write_files(folder: Path) -> None:
    for name, make in _LEVELS.items():
        (folder / f"{name}.json").write_text(make())
    with zipfile.ZipFile(folder / "200,000 entries.zip", "w") as archive:
        for number in range(200_000):
            archive.writestr(f"{number}.json", "")
    with zipfile.ZipFile(folder / "300 MB.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("level.json", bytes(300_000_000))
    Image.new("1", (20_000, 20_000)).save(folder / "large.png")
    with wave.open(str(folder / "long.wav"), "w") as tune:
        tune.setparams((1, 2, 44_100, 0, "NONE", ""))
        tune.writeframes(bytes(2 * 44_100 * 660))
    level = json.loads(one_track(points=[[0, 150], [1100, 150]]))
    (folder / "20,000 px.json").write_text(json.dumps(level | {"background": "large.png"}))
    (folder / "11 minutes.json").write_text(json.dumps(level | {"music": "long.wav"}))


def report() -> None:
    if sys.platform != "linux":
        print("Refusals are measured only on Linux.")
        return
    with tempfile.TemporaryDirectory() as folder:
        # In another process, since a child's peak memory starts from its parent's.
        writer = multiprocessing.Process(target=_write_files, args=[Path(folder)])
        writer.start()
        writer.join()
        for path in sorted([*Path(folder).glob("*.json"), *Path(folder).glob("*.zip")]):
            start = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, "-m", "frog", "check", path], stdout=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            assert status, "it was not refused"
            print(
                f"Refusing {path.name}: {time.perf_counter() - start:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"
            )
