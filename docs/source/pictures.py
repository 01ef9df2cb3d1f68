"""Remakes the pictures in docs/images from the game itself."""

import argparse
import contextlib
import itertools
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from benchmarks.screen import xvfb
from frog.core.geometry import BOARD_SIZE
from frog.modes.loading import inspect_file, load_level
from frog.modes.versus.rules.events import StonesSent
from frog.saves.settings import Settings
from frog.screens.clips.takes import Take, rehearse
from frog.system.paths import LEVELS
from frog.system.window import open_window
from frog.tools.animation import write_gif
from frog.tools.editing.draft import Draft
from frog.tools.preview import preview

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

SOURCES = Path(__file__).resolve().parent
IMAGES = SOURCES.parent / "images"
LARGEST_GIF = 2_500_000  # Bytes.
NAMES = "preview", "editor-warning", "editor", "versus", "play"

_GIF_SIZE, _GIF_RATE = (640, 360), 100 / 7
_GIF_LEVELS = "adventure/5-boss-bat.json", "adventure/6-boss-salamander.json"
_TAKE_SECONDS = 4.2  # Each take is then trimmed until the GIF is small enough.
_SEEDS, _SEARCHED_SECONDS, _INTRODUCTION = range(1, 4), 40, 9
_APPEAL = {"plucked": 6, "boss_hit": 3, "popped": 2, "power_fired": 2, "rebounded": 1, "attack_thrown": 1}

_VERSUS_LEVEL, _MANY_STONES = "versus/1-heart-to-heart.json", 3
_LONGEST_ROUND, _STONES_IN_THE_AIR = 180, 0.4  # Seconds.


def liveliest_take(name: str) -> Take:
    """It is searched for, so that it stays lively when the level or the bot changes."""
    level = load_level(LEVELS / name)
    games = [rehearse(level, "expert", seed, _SEARCHED_SECONDS) for seed in _SEEDS]
    takes = (
        Take(game, "Expert bot", start / 2, _TAKE_SECONDS)
        for game in games
        for start in range(2 * _INTRODUCTION, int(2 * ((game.ends_at or _SEARCHED_SECONDS) - _TAKE_SECONDS)))
    )
    return max(takes, key=_appeal)


def _appeal(take: Take) -> float:
    """Each repeat of an event adds less. The take's last second may be trimmed, so it doesn't count."""
    kinds = [event.kind for time, event in take.game.events if 0.6 < time - take.start < take.seconds - 1]
    return float(sum(worth * kinds.count(kind) ** 0.5 for kind, worth in _APPEAL.items()))


def make_gif(window: "BaseWindow", path: Path) -> None:
    from frog.screens.clips.camera import Camera

    camera = Camera(window, _GIF_SIZE, Settings(reduced_motion=True))  # A shake would change every pixel.
    reels = [list(camera.film(liveliest_take(name), _GIF_RATE)) for name in _GIF_LEVELS]
    frames = len(reels[0])
    while True:
        with path.open("wb") as file:
            write_gif(file, itertools.chain(*(reel[:frames] for reel in reels)), _GIF_RATE)
        if (size := path.stat().st_size) < LARGEST_GIF:
            return
        frames = int(frames * LARGEST_GIF / size) - 2


def versus_picture(window: "BaseWindow") -> Image.Image:
    """Stones on their way across, late in a round between two bots, when the chains are long."""
    from frog.screens.clips.camera import Camera

    game = rehearse(load_level(LEVELS / _VERSUS_LEVEL), "casual", 1, _LONGEST_ROUND)
    sendings = (
        (min(event.count, _MANY_STONES), time)
        for time, event in game.events
        if isinstance(event, StonesSent) and time < 0.85 * (game.ends_at or _LONGEST_ROUND)
    )
    take = Take(game, "Casual bots", max(sendings)[1], _STONES_IN_THE_AIR)
    *_, last = Camera(window, BOARD_SIZE, Settings(reduced_motion=True)).film(take, 10)
    return last


def editor_picture(window: "BaseWindow", level: Path, label: str, pointer: tuple[int, int]) -> Image.Image:
    """Just after a click on the button with that label."""
    from frog.app import App
    from frog.engine.input.defaults import LEFT_CLICK
    from frog.screens.clips.camera import read_pixels
    from frog.screens.editor.scene import EditorScene

    app = App(window, muted=True)
    app.flow.edit(Draft(level))
    app.stack.cut()
    scene = app.stack.top
    assert isinstance(scene, EditorScene)
    app.update(0)
    app.stack.point(*next(button for button in scene.buttons.buttons if button.label == label).box[:2])
    app.stack.press(LEFT_CLICK)
    app.stack.release(LEFT_CLICK)
    app.stack.point(*pointer)
    for frame in itertools.count():
        app.update(0.1)
        app.on_draw()
        if frame > 3 and not app.canvas.backdrop.repainting:
            break
    picture = read_pixels(*window.get_framebuffer_size())
    app.close()
    return picture


def make(names: Sequence[str], folder: Path, scratch: Path) -> None:
    os.environ["FROG_HOME"] = str(scratch / "home")
    tutorial = (SOURCES.parent / "levels.md").read_text(encoding="utf-8")
    brook = scratch / "brook.json"
    brook.write_text(re.findall(r"title=brook.json\n(.*?)```", tutorial, re.DOTALL)[0], encoding="utf-8")
    hollow = Path(shutil.copy(SOURCES / "heron-hollow.json", scratch))
    window = open_window(BOARD_SIZE, False, BOARD_SIZE)
    stills: dict[str, Callable[[], Image.Image]] = {
        "preview": lambda: preview(inspect_file(brook)),
        "editor-warning": lambda: editor_picture(window, brook, "Problem", (520, 170)),
        "editor": lambda: editor_picture(window, hollow, "Balls", (650, 350)),
        "versus": lambda: versus_picture(window),
    }
    for name in names:
        if name in stills:
            stills[name]().save(path := folder / f"{name}.jpg", quality=85)
        else:
            make_gif(window, path := folder / f"{name}.gif")
        print(f"{path}: {path.stat().st_size / 1e6:.2f} MB", flush=True)
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser("python run.py pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)}; by default, all")
    parser.add_argument("--into", type=Path, default=IMAGES, metavar="FOLDER", help="in place of docs/images")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no picture named {unknown.pop()}; choose from {', '.join(NAMES)}")
    options.into.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        if sys.platform == "linux":  # A desktop's window manager or scaling would change the pictures.
            if not shutil.which("Xvfb"):
                sys.exit("The pictures need Xvfb (on Debian or Ubuntu: sudo apt install xvfb).")
            os.environ["DISPLAY"] = stack.enter_context(xvfb("1280x720"))
        make(options.names or NAMES, options.into, Path(stack.enter_context(tempfile.TemporaryDirectory())))


if __name__ == "__main__":
    main()
