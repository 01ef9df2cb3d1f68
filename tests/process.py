"""The game as a process of its own, seen only through the screen."""

import contextlib
import os
import subprocess
import time

import numpy as np
from PIL import ImageGrab

from tests.screen import xdotool, xvfb


class Game:
    def __init__(self, process, screen):
        self.process, self.screen = process, screen

    def xdotool(self, *words):
        return xdotool(self.screen, *words)

    def wait_to_see(self, looks_right):
        deadline = time.monotonic() + 40
        while not looks_right(np.asarray(ImageGrab.grab(xdisplay=self.screen)).astype(int)):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "it never showed"
            time.sleep(0.05)

    def finish(self):
        """The exit status, and what was printed to stderr."""
        errors = self.process.communicate(timeout=20)[1]
        return self.process.returncode, errors


def shows_water(pixels):
    return ((pixels[..., 2] > 100) & (pixels[..., 0] < 50)).mean() > 0.1


def shows_the_line(pixels):
    """The golden cradle at the foot of Classic's line."""
    cradle = pixels[585:660, 1195:1270]
    return ((cradle[..., 0] > 220) & (cradle[..., 1] > 150) & (cradle[..., 2] < 110)).mean() > 0.04


@contextlib.contextmanager
def started(command, size="1280x720", dpi=None, cwd=None, **environment):
    with xvfb(size) as screen:
        if dpi:
            set_dpi(screen, dpi)
        environment = os.environ | {"DISPLAY": screen} | environment
        with subprocess.Popen(
            command, env=environment, cwd=cwd, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                yield Game(process, screen)
            finally:
                process.kill()


def set_dpi(screen, dpi):
    """As a desktop does it, through the root window's resources."""
    import ctypes

    from pyglet.libs.x11 import xlib

    connection = xlib.XOpenDisplay(screen.encode())
    text = f"Xft.dpi:\t{dpi}\n".encode()
    resource_manager, string = 23, 31
    data = (ctypes.c_ubyte * len(text)).from_buffer_copy(text)
    root = xlib.XDefaultRootWindow(connection)
    xlib.XChangeProperty(connection, root, resource_manager, string, 8, xlib.PropModeReplace, data, len(text))
    xlib.XCloseDisplay(connection)
