"""Runs one scene in the real game, in a process of its own, and prints what it measured as JSON."""

import json
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from benchmarks import scenes
from frog import load_level
from frog.content.packs import catalog
from frog.core.geometry import BOARD_SIZE
from frog.engine.governor import Governor
from frog.modes import MODES
from frog.system.window import open_window

if TYPE_CHECKING:
    from frog.app import App

_SETTLING = 2  # Seconds that an idle game is given to come to rest.


class Moment(NamedTuple):
    wall: float
    cpu: float
    main: float
    draws: int


class Meter:
    """Notes the clocks, and the draw calls so far, whenever a frame has been shown."""

    def __init__(self, app: "App") -> None:
        self.frames: list[Moment] = []
        self._draws = 0
        for module, name in draw_functions():
            _after(module, name, self._count)
        _after(app.window, "flip", lambda: self.frames.append(self.now()))

    def now(self) -> Moment:
        return Moment(time.perf_counter(), time.process_time(), time.thread_time(), self._draws)

    def _count(self) -> None:
        self._draws += 1


def draw_functions() -> list[tuple[object, str]]:
    """Every name by which a draw call is made: by pyglet for sprites, and by us for quads."""
    from pyglet import gl
    from pyglet.graphics import vertexdomain

    names = "glDrawArrays", "glDrawElements", "glMultiDrawArrays", "glMultiDrawElements"
    return [(module, name) for module in (gl, vertexdomain) for name in names]


def _after(owner: object, name: str, extra: Any) -> None:
    original = getattr(owner, name)
    setattr(owner, name, lambda *arguments: (original(*arguments), extra()))


def draw_one_sprite_at_a_time(app: "App") -> None:
    """For every quad in the layers, what Sprite.draw does: set its state, and draw it."""
    from pyglet import gl

    from frog.engine.render.spritepool import SpritePool

    layers = app.canvas.layers

    def draw(pool: Any) -> None:
        if isinstance(pool, SpritePool):
            pool.hide_unused()
            for sprite in (sprite for sprite in pool.sprites if sprite.visible):
                layers.set_state()
                sprite.draw()
            return
        for quad in range(pool.upload()):
            layers.set_state()
            pool.program.use()
            gl.glDrawElements(gl.GL_TRIANGLES, 6, gl.GL_UNSIGNED_INT, 24 * quad)

    for pool in layers.in_order:
        vars(pool)["draw"] = partial(draw, pool)


def megabytes() -> float:
    """The resident size of this process, or 0 where it is not measured."""
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def _run(app: "App", scene: str, seconds: float) -> dict[str, Any]:
    import pyglet

    meter = Meter(app)
    figures: dict[str, Any] = {}
    if each_frame := scenes.SCENES[scene](app):
        _after(app, "update", each_frame)

    def finish(_elapsed: float, start: Moment) -> None:
        end = meter.now()
        figures.update(core=(end.cpu - start.cpu) / (end.wall - start.wall), memory=megabytes())
        figures.update(lowered=app.governor.times_lowered, detail=app.governor.detail)
        app.quit()

    def begin(_elapsed: float) -> None:
        pyglet.clock.schedule_once(finish, seconds, meter.now())

    pyglet.clock.schedule_once(begin, _SETTLING if scene in scenes.IDLE else 0)
    app.run()
    return figures if scene in scenes.IDLE else figures | _frame_figures(meter.frames)


def _frame_figures(frames: list[Moment]) -> dict[str, Any]:
    """Every frame after the first counts, so that the first use of each effect does."""
    walls, cpus, mains, draws = np.diff(frames, axis=0).T.tolist()
    return {
        "fps": 1 / statistics.fmean(walls),
        "median": 1e3 * statistics.median(walls),
        "p99": 1e3 * statistics.quantiles(walls, n=100)[-1],
        "main": 1e3 * statistics.fmean(mains),
        "cpu": 1e3 * statistics.fmean(cpus),
        "draws": statistics.median(draws),
    }


def _open_every_level(app: "App") -> dict[str, Any]:
    """From the file to the level's first frame on the screen."""

    def show() -> None:
        app.window.switch_to()
        app.on_draw()
        app.window.flip()

    app.sound.open()
    scenes.SCENES["Menu"](app)
    show()
    seconds = {}
    for path in (path for mode in MODES for path in catalog.shipped(mode)):
        start = time.perf_counter()
        scenes.enter(app, path, load_level(path))
        show()
        seconds[path.stem] = time.perf_counter() - start
    app.close()
    return seconds


def main(task: str, scene: str = "", seconds: str = "0") -> dict[str, Any]:
    window = open_window(BOARD_SIZE, fullscreen=False, content=BOARD_SIZE)
    from frog.app import App

    app = App(window)
    if task == "open":
        return _open_every_level(app)
    if task != "governed":
        app.governor = Governor(details=(1, 1))  # It counts when it would step in, and thins nothing.
    if task == "baseline":
        draw_one_sprite_at_a_time(app)
    return _run(app, scene, float(seconds))


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
