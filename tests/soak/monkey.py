"""Random clicks, keys, resizes and scene changes in the real window, on its own clock and with sound."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import numpy as np
import pyglet

from frog import load_level
from frog.core.geometry import BOARD_SIZE
from frog.marbles.rules.level import MarbleLevel
from frog.system import paths
from frog.system.window import open_window
from tests.screen import xvfb
from tests.soak import gauges
from tests.soak.deals import LEVELS

_KEYS = (
    "space Return Tab Escape p Left Right Up Down Prior Next Delete F1 F5 1 2 3 5 7 8 m ctrl+a ctrl+z ctrl+s"
)
_PACE = 0.05  # Seconds from one action to the next.
_ACTIONS_A_SCENE = 40
_READINGS_A_MINUTE = 3
_MOST = {
    "textures": 5,  # The atlas, the board, its covers, and the map's two panes.
    "voices": 14,
    "sound buffers": 50,
    "callbacks": 4,
    "threads": 12,
    # With every cache full, at this screen's size: the map's 4 places are 16.8, 64 thumbnails 10.8,
    # 12 daily boards 3.5, and the editor's balls and Versus's flags under 3.
    "pictures MB": 35,
    "resident MB": 420,
}


def soak(folder, minutes, memory_slack=3):
    """The game runs in a process of its own, so that its memory is all that is measured."""
    with xvfb("1400x900") as screen:
        environment = os.environ | {"DISPLAY": screen, "FROG_HOME": str(folder), "ALSOFT_DRIVERS": "null"}
        environment["PYTHONMALLOC"] = "malloc"  # So that the heap includes Python's objects.
        command = [sys.executable, "-m", __name__, str(minutes)]
        done = subprocess.run(
            command, env=environment, cwd=Path(__file__).parents[2], capture_output=True, text=True
        )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    samples = [json.loads(line) for line in done.stdout.splitlines()]
    peaks = {name: max(sample.get(name, 0) for sample in samples) for name in _MOST}
    heaps = [sample["heap MB"] for sample in samples if "heap MB" in sample]
    assert all(peaks[name] <= _MOST[name] for name in _MOST), (peaks, heaps)
    # The first third imports the screens and fills the caches.
    first, middle, last = map(np.median, np.array_split(heaps, 3))
    assert last < middle + memory_slack, heaps
    actions, presses, scenes = (samples[-1][name] for name in ("actions", "presses", "scenes"))
    assert presses > actions / 4, "the input is not reaching the game"
    thirds = f"{first:.1f} {middle:.1f} {last:.1f}"
    return f"{actions} actions in {scenes} kinds of scene; at most {peaks}; heap MB by thirds: {thirds}"


def _xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Monkey:
    def __init__(self, app, minutes):
        self._app, self._random, self._actions = app, Random(1), 0
        self._script = self._run(minutes)
        self._presses, self._scenes = 0, set()
        app.window.push_handlers(on_mouse_press=self._count, on_key_press=self._count)
        paths.own_levels().mkdir(parents=True)

    def _count(self, *_event):
        self._presses += 1
        self._scenes.add(type(self._app.stack.top))

    def act(self, _elapsed):
        if wait := next(self._script, None):
            pyglet.clock.schedule_once(self.act, wait)
        else:
            pyglet.app.exit()

    def _run(self, minutes):
        """Yields the seconds to wait."""
        yield from self._paint_thumbnails(LEVELS[: round(10 * minutes)])
        began, readings = time.monotonic(), max(3, round(minutes * _READINGS_A_MINUTE))
        for reading in range(1, readings + 1):
            while True:
                self._change_scene()
                for _ in range(_ACTIONS_A_SCENE):
                    yield _PACE
                    self._actions += 1
                    _xdotool(*self._gesture())
                print(json.dumps(self._sample()))
                if time.monotonic() > began + 60 * minutes * reading / readings:
                    break
            yield from self._rest()
            print(json.dumps(self._sample() | gauges.memory()))

    def _paint_thumbnails(self, levels):
        """A cache that fills slowly would look like a leak. So would keeping hold of these."""
        thumbnails = self._app._thumbnails.show(levels)
        while not all(each.painting.done() for each in thumbnails):
            yield _PACE

    def _rest(self):
        """Memory is always read at the menu and at one size, so that the readings can be compared."""
        yield _PACE
        self._app.settings.fullscreen = False
        self._app.flow.menu()
        yield 0.2
        _xdotool("windowsize", self._app.window._window, *BOARD_SIZE)
        yield 1
        deadline = time.monotonic() + 20
        while gauges.is_painting():  # A painter's working pictures would count as cached.
            assert time.monotonic() < deadline, "a thread is still at work"
            yield 0.2

    def _gesture(self):
        random, window = self._random, self._app.window
        window.activate()  # There is no window manager to do it.
        x, y = random.uniform(0, 1280), random.uniform(0, 720)
        if (buttons := getattr(self._app.stack.top, "buttons", None)) and random.random() < 0.6:
            x, y = random.choice(buttons.buttons).box[:2]
        left, bottom, width, height = self._app.viewport.bounds
        move = (
            "mousemove",
            "--window",
            window._window,
            round(left + x * width / 1280),
            round(bottom + y * height / 720),
        )
        gestures = {
            (*move, "click", "--delay", 0, random.choice([1, 1, 1, 1, 2, 3])): 40,
            (*move, random.choice(["mousedown", "mouseup"]), 1): 12,
            ("key", "--delay", 0, random.choice(_KEYS.split())): 30,
            (random.choice(["keydown", "keyup"]), random.choice(["Left", "Right"])): 4,
            ("windowsize", window._window, random.randint(320, 1400), random.randint(180, 900)): 2,
            ("key", "F11"): 0.4,
        }
        return random.choices(list(gestures), list(gestures.values()))[0]

    def _change_scene(self):
        from frog.screens.play.request import PlayRequest
        from frog.tools.editing.draft import Draft

        flow, random = self._app.flow, self._random
        path = random.choice(LEVELS)
        flow.menu()
        match random.choice(["play", "play", "bot", "edit", "map", "levels", "menu"]):
            case "play" | "bot" as who:
                flow.play_and_watch(
                    PlayRequest(path, load_level(path), bot="expert" if who == "bot" else None)
                )
            case "edit" if isinstance(load_level(path), MarbleLevel):
                flow.edit(Draft(Path(shutil.copy(path, paths.own_levels() / "draft.json"))))
            case "map":
                flow.world_map()
            case "levels":
                flow.levels()

    def _sample(self):
        counts = {"actions": self._actions, "presses": self._presses, "scenes": len(self._scenes)}
        return counts | gauges.resources()


def _main(minutes):
    window = open_window(BOARD_SIZE, fullscreen=False, content=BOARD_SIZE)
    from frog.app import App

    class Unquittable(App):
        def quit(self):
            if self._failure:
                super().quit()

    app = Unquittable(window)
    app.flow.menu()
    pyglet.clock.schedule_once(Monkey(app, minutes).act, _PACE)
    app.run()


if __name__ == "__main__":
    _main(float(sys.argv[1]))
