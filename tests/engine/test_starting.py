"""The command, as far as its first frame, on a desktop at 150% scale."""

import contextlib
import os
import subprocess
import sys
import time

import pytest
from Xlib import Xatom
from Xlib.display import Display

from frog.saves.storage import Storage
from tests.screen import xvfb

COUNT_PAINTINGS = """
from benchmarks import logged
from frog.engine.render.painted_board import PaintedBoard
from frog.modes import pictures
from PIL import Image

def paint_board(level, scale):
    print(round(1280 * scale), flush=True)
    return PaintedBoard(Image.new("RGB", (round(1280 * scale), round(720 * scale))), None, ())

pictures.paint_board = paint_board
logged.main()
"""


@pytest.fixture(scope="module")
def dense_display():
    with xvfb("2000x1200") as name:
        with contextlib.closing(Display(name)) as server:
            server.screen().root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, b"Xft.dpi:\t144\n")
            server.sync()
        yield name


@pytest.mark.parametrize(("is_fullscreen", "width"), [(False, 1920), (True, 2000)])
def test_the_first_board_is_painted_once(dense_display, home, is_fullscreen, width):
    with contextlib.closing(Storage(home)) as storage:
        storage.put_fields("settings", {"fullscreen": is_fullscreen})
    env = {**os.environ, "DISPLAY": dense_display}
    command, launched = [sys.executable, "-c", COUNT_PAINTINGS], time.time()
    with subprocess.Popen(command, env=env, text=True, stdout=subprocess.PIPE) as game:
        painted, first_frame = game.stdout.readline(), game.stdout.readline()
        game.kill()
    assert painted == f"{width}\n"
    assert float(first_frame) > launched  # A time, and no second width.
