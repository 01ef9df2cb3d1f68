"""Random clicks, keys, resizes and scene changes in the real window, on its own clock and with sound."""

import ctypes
import gc
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pyglet

from benchmarks.probe import megabytes
from frog import load_level
from frog.core.geometry import BOARD_SIZE
from frog.marbles.rules.level import MarbleLevel
from frog.system import paths
from frog.system.window import open_window
from tests.screen import xvfb
from tests.soak.games import LEVELS

_KEYS = (
    "space Return Tab Escape p Left Right Up Down Prior Next Delete F1 F5 1 2 3 5 7 8 m ctrl+a ctrl+z ctrl+s"
)
_PACE = 0.05  # Seconds from one action to the next.
_ACTIONS_A_SCENE = 40
# The textures are the atlas, the board, its covers, and the map's two panes.
_MOST = {"textures": 5, "voices": 14, "sound buffers": 50, "callbacks": 4}


def soak(folder, minutes, memory_slack=4):
    """The game runs in a process of its own, so that its memory is all that is measured."""
    with xvfb("1400x900") as screen:
        environment = os.environ | {"DISPLAY": screen, "FROG_HOME": str(folder), "ALSOFT_DRIVERS": "null"}
        command = [sys.executable, "-m", __name__, str(minutes)]
        done = subprocess.run(
            command, env=environment, cwd=Path(__file__).parents[2], capture_output=True, text=True
        )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    samples = [json.loads(line) for line in done.stdout.splitlines()]
    peaks = {name: max(sample[name] for sample in samples) for name in _MOST}
    assert all(peaks[name] <= _MOST[name] for name in _MOST), peaks
    # The first third fills the caches. Medians, because memory goes up and down with the window's size.
    megabytes = [sample["megabytes"] for sample in samples]
    _, middle, last = map(np.median, np.array_split(megabytes, 3))
    assert last < middle + memory_slack, megabytes
    actions, presses, scenes = (samples[-1][name] for name in ("actions", "presses", "scenes"))
    assert presses > actions / 4, "the input is not reaching the game"
    tenths = " ".join(f"{np.median(part):.0f}" for part in np.array_split(megabytes, min(10, len(samples))))
    return f"{actions} actions in {scenes} kinds of scene; at most {peaks}; median MB by tenths: {tenths}"


def sound_buffers():
    from pyglet.media.drivers.openal import lib_openal

    return sum(bool(lib_openal.alIsBuffer(name)) for name in range(1, 500))


class Monkey:
    def __init__(self, app, seconds):
        self._app, self._random, self._left, self._actions = app, Random(1), seconds, 0
        self._presses, self._scenes = 0, set()
        app.window.push_handlers(on_mouse_press=self._count, on_key_press=self._count)
        paths.own_levels().mkdir(parents=True)

    def _count(self, *_event):
        self._presses += 1
        self._scenes.add(type(self._app.stack.top))

    def act(self, elapsed):
        self._left -= elapsed
        self._actions += 1
        done = self._left < 0 and self._actions > 3 * _ACTIONS_A_SCENE
        if self._actions % _ACTIONS_A_SCENE == 0 or done:
            print(json.dumps(self._sample()))
            self._change_scene()
        else:
            subprocess.run(["xdotool", *map(str, self._gesture())], check=True)
        if done:
            pyglet.app.exit()
        pyglet.clock.schedule_once(self.act, _PACE)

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
        from pyglet import gl, media

        gc.collect()
        # glibc keeps tens of megabytes that painting has freed, which would hide a leak or look like one.
        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
        clock = pyglet.clock.get_default()
        return {
            "actions": self._actions,
            "presses": self._presses,
            "scenes": len(self._scenes),
            "megabytes": int(megabytes()),
            "textures": sum(map(gl.glIsTexture, range(1, 2000))),
            "voices": sum(type(thing) is media.Player for thing in gc.get_objects()),
            "sound buffers": sound_buffers(),
            "callbacks": len(clock._schedule_items) + len(clock._schedule_interval_items),
        }


def _main(minutes):
    window = open_window(BOARD_SIZE, fullscreen=False, content=BOARD_SIZE)
    from frog.app import App

    class Unquittable(App):
        def quit(self):
            if self._failure:
                super().quit()

    app = Unquittable(window)
    app.flow.menu()
    pyglet.clock.schedule_once(Monkey(app, 60 * minutes).act, _PACE)
    app.run()


if __name__ == "__main__":
    _main(float(sys.argv[1]))
