"""From a real X event to the changed pixel. The game is the plain `frog play`, watched from this process."""

import contextlib
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.screen import environment
from frog.marbles.rules.frog import FROG_RADIUS
from frog.system import paths

_LEVEL = paths.LEVELS / "adventure" / "2-1-sun-court.json"
_GAMES, _TRIES = 3, 20  # More shots than this, unaimed, could lose a game.
_SETTLING = 4  # Seconds, for the chain to roll in.
_POLL = 0.0005
_PATIENCE = 2
_PATCH = 12  # Pixels a side.
_CHANGED = 20  # The mean difference of a patch, out of 255. The frog's breathing makes far less.
_AIM = 200  # Pixels from the frog, to its left or right.


class Watcher:
    """It has the mouse and the screen, as a player has."""

    def __init__(self, server: Any, frog: tuple[float, float]) -> None:
        self._server, self._root = server, server.screen().root
        self._x, self._y = map(round, frog)
        self._random, self._side = Random(1), 1
        for side in (-self._side, self._side):  # It may lie there already, from the last game.
            self.point(side)

    def point(self, side: int) -> None:
        from Xlib import X

        self._server.xtest_fake_input(X.MotionNotify, x=self._x + side * _AIM, y=self._y)
        self._server.flush()

    def click(self) -> None:
        from Xlib import X

        for kind in (X.ButtonPress, X.ButtonRelease):
            self._server.xtest_fake_input(kind, 1)
        self._server.flush()

    def time_a_move(self) -> float:
        """Until the frog has turned round, and taken the ball in its mouth with it."""
        taken = self._time(partial(self.point, -self._side), rest=0.15)
        self._side = -self._side
        return taken

    def time_a_click(self) -> float:
        """Until the ball has left its mouth."""
        return self._time(self.click, rest=0.5)

    def _time(self, act: Callable[[], None], rest: float) -> float:
        time.sleep(rest + self._random.uniform(0, 0.05))  # So that it comes at any point of a frame.
        before, start = self._mouth(), time.perf_counter()
        act()
        while np.abs(self._mouth() - before).mean() < _CHANGED:
            if time.perf_counter() > start + _PATIENCE:
                sys.exit("The frog did not answer the mouse.")
            time.sleep(_POLL)
        return 1000 * (time.perf_counter() - start)

    def _mouth(self) -> Any:
        from Xlib import X

        left, top = self._x + self._side * (FROG_RADIUS + 18) - _PATCH // 2, self._y - _PATCH // 2
        image = self._root.get_image(left, top, _PATCH, _PATCH, X.ZPixmap, 0xFFFFFF)
        return np.frombuffer(image.data, np.uint8).reshape(-1, 4)[:, :3].astype(int)


def _measure(
    env: dict[str, str], level: Path, frog: tuple[float, float], trial: Callable[[Watcher], float]
) -> list[float]:
    from Xlib.display import Display

    command = [sys.executable, "-m", "frog", "play", str(level), "--seed", "1", "--size", "1280x720"]
    with contextlib.closing(Display(env["DISPLAY"])) as server, subprocess.Popen(command, env=env) as game:
        try:
            time.sleep(_SETTLING)
            watcher = Watcher(server, frog)
            return [trial(watcher) for _ in range(_TRIES)]
        finally:
            game.terminate()


def report() -> None:
    if sys.platform != "linux":
        print("Latency is measured only on Linux, under Xvfb.")
        return
    with environment(own_screen=True) as env:
        # The chain is slowed, so that the game outlasts shots that are not aimed.
        fields = json.loads(_LEVEL.read_text()) | {"speed": 0.2, "hint": ""}
        (level := Path(env["FROG_HOME"], "level.json")).write_text(json.dumps(fields))
        for name, trial in (("a move of the mouse", Watcher.time_a_move), ("a click", Watcher.time_a_click)):
            times = [each for _ in range(_GAMES) for each in _measure(env, level, fields["frog"], trial)]
            deciles = statistics.quantiles(times, n=10)
            print(
                f"From {name} to the changed pixel: {deciles[4]:.1f} ms at the median, {deciles[0]:.1f} and "
                f"{deciles[8]:.1f} at the 10th and 90th percentiles, {max(times):.1f} at worst"
            )
