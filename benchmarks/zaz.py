"""Our costs beside those of Zaz, a marble shooter in C++. Both are watched from outside, through /proc."""

import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.screen import environment
from frog.system import paths

_RUNS, _MENU_SECONDS, _WARM_SECONDS, _SECONDS = 9, 3, 3, 6
_LEVEL = paths.LEVELS / "adventure" / "1-2-lily-spiral.json"
_AS_MANY_PIXELS = "736x414"  # As Zaz's 640x480.
_TO_ITS_FIRST_LEVEL = (460, 298), (322, 360), (155, 360)
_FIGURES = "CPU per frame, all threads (ms)", "Main thread per frame (ms)", "Memory (MB)", "First frame (s)"


def _cpu(process: Path) -> tuple[float, float]:
    """Of all its threads, and of the main one, in ms."""
    spent = {task.name: int((task / "schedstat").read_text().split()[0]) for task in process.glob("task/*")}
    return sum(spent.values()) / 1e6, spent[process.name] / 1e6


def _measure(command: Sequence[str], env: dict[str, str], clicks: Sequence[tuple[int, int]]) -> list[float]:
    log, launched = Path(env["HOME"], "frames.txt"), time.time()
    with log.open("w") as output, subprocess.Popen(command, env=env, stdout=output) as game:
        process = Path(f"/proc/{game.pid}")
        try:
            time.sleep(_MENU_SECONDS)
            for x, y in clicks:  # Zaz misses a click that is too quick.
                click = f"xdotool mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.1 mouseup 1 sleep 0.7"
                subprocess.run(click.split(), env=env, check=True)
            time.sleep(_WARM_SECONDS)
            start, before = time.time(), _cpu(process)
            time.sleep(_SECONDS)
            if game.poll() is not None:
                sys.exit(f"{command[0]} ended before it had been measured.")
            end, after = time.time(), _cpu(process)
            memory = int((process / "status").read_text().split("VmRSS:")[1].split()[0]) / 1024
        finally:
            game.kill()
    shown = [float(moment) for moment in re.findall(r"^\d+\.\d+$", log.read_text(), re.MULTILINE)]
    frames = sum(start < moment <= end for moment in shown)
    return [*((b - a) / frames for a, b in zip(before, after, strict=True)), memory, shown[0] - launched]


def _run(zaz: str) -> list[tuple[float, float]]:
    """Each figure, ours and Zaz's."""
    with environment(own_screen=True) as env:
        env["HOME"], logger = env["FROG_HOME"], f"{env['FROG_HOME']}/logged.so"
        Path(env["HOME"], ".zaz").mkdir()
        source = Path(__file__).with_name("logged.c")
        subprocess.run(["gcc", "-shared", "-fPIC", "-o", logger, source], check=True)
        theirs = _measure(
            [zaz], env | {"LD_PRELOAD": logger, "SDL_AUDIODRIVER": "dummy"}, _TO_ITS_FIRST_LEVEL
        )
        play = "play", str(_LEVEL), "--bot", "casual", "--size", _AS_MANY_PIXELS
        ours = _measure([sys.executable, "-m", "benchmarks.logged", *play], env, ())
    return list(zip(ours, theirs, strict=True))


def report() -> None:
    zaz = shutil.which("zaz") or shutil.which("/usr/games/zaz")
    if sys.platform != "linux" or not zaz or not shutil.which("gcc"):
        sys.exit("This comparison needs Linux, Zaz and gcc (on Debian: sudo apt install zaz gcc).")
    runs = [_run(zaz) for _ in range(_RUNS)]
    print("| | Ours | Zaz | Ours / Zaz | Range |\n|---|---|---|---|---|")
    for name, pairs in zip(_FIGURES, zip(*runs, strict=True), strict=True):
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        ratios = [a / b for a, b in pairs]
        ratio, spread = statistics.median(ratios), f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"| {name} | {ours:.3g} | {theirs:.3g} | {ratio:.2f} | {spread} |")
