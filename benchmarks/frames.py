"""What a frame costs in real scenes at 1280x720: on the desktop, or under Xvfb where there is none."""

import json
import statistics
import subprocess
import sys
import time
from typing import Any

from benchmarks import scenes
from benchmarks.screen import environment

_PLAYED_SECONDS, _OTHER_SECONDS = 15, 5
_RUNS = 3  # Each figure is their median.
_COLUMNS = (
    *("Scene", "Frames a second", "Median", "99th percentile", "Main thread", "All threads"),
    *("Draw calls", "Memory", "Baseline: main thread", "Baseline: draw calls"),
    "Runs in which the governor would have stepped in",
)


def _probe(env: dict[str, str], *arguments: object) -> dict[str, Any]:
    command = [sys.executable, "-m", "benchmarks.probe", *map(str, arguments)]
    figures: dict[str, Any] = json.loads(subprocess.check_output(command, env=env))
    return figures


def _row(env: dict[str, str], scene: str) -> list[str]:
    seconds = _PLAYED_SECONDS if scene in scenes.PLAYED else _OTHER_SECONDS
    runs = [_probe(env, "run", scene, seconds) for _ in range(_RUNS)]
    ours = {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}
    baseline = _probe(env, "baseline", scene, _OTHER_SECONDS)
    return [
        scene,
        f"{ours['fps']:.0f}",
        *(f"{ours[figure]:.1f} ms" for figure in ("median", "p99", "main", "cpu")),
        f"{ours['draws']:.0f}",
        f"{ours['memory']:.0f} MB" if ours["memory"] else "",
        f"{baseline['main']:.1f} ms",
        f"{baseline['draws']:,.0f}",
        f"{sum(run['lowered'] > 0 for run in runs)} of {_RUNS}",
    ]


def _seconds_to_start(env: dict[str, str]) -> float:
    launched, command = time.time(), [sys.executable, "-m", "benchmarks.logged"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as game:
        assert game.stdout
        shown = game.stdout.readline()
        game.kill()
    return float(shown) - launched


def report() -> None:
    with environment() as env:
        print(f"| {' | '.join(_COLUMNS)} |\n{'|---' * len(_COLUMNS)}|")
        for scene in scenes.PLAYED | scenes.CROWDS:
            print(f"| {' | '.join(_row(env, scene))} |", flush=True)
        governed = _probe(env, "governed", crowd := list(scenes.CROWDS)[-1], _OTHER_SECONDS)
        print(f"{crowd}, governed: {governed['fps']:.0f} a second, at {governed['detail']:.0%} detail")
        for scene in scenes.IDLE:
            print(f"{scene}: {_probe(env, 'run', scene, _OTHER_SECONDS)['core']:.1%} of a core")
        print(f"Start-up to the menu: {statistics.median(_seconds_to_start(env) for _ in range(5)):.2f} s")
        opening = _probe(env, "open")
        slowest = max(opening, key=opening.__getitem__)
        median = statistics.median(opening.values())
        print(f"Opening a level: {median:.2f} s, and {opening[slowest]:.2f} s for the slowest, {slowest}")
