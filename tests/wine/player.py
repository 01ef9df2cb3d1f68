"""Plays a Windows program with xdotool. It waits for what the game reports, so a slow machine will do."""

import contextlib
import json
import threading
import time

import numpy as np
from PIL import Image
from Xlib import X, display

from frog.core.geometry import HEIGHT, WIDTH
from tests.screen import xdotool
from tests.wine.windows import WORK

PICTURES = WORK / "pictures"
_PATIENCE = 120  # Seconds.


class Player:
    def __init__(self, process, screen):
        self.process, self.screen, self.state, self.complaints = process, screen, {}, []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            if line.startswith("{"):
                self.state = json.loads(line)
            elif not line.startswith("ALSA lib"):  # Wine's own search for a sound card.
                self.complaints.append(line)

    def xdotool(self, *words):
        return xdotool(self.screen, *words)

    def wait_for(self, what, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if self.process.poll() is not None or time.monotonic() > deadline:
                if self.window():
                    self._save("failure")
                raise AssertionError(f"never saw {what}, in {self.state}\n{''.join(self.complaints)}")
            time.sleep(0.05)

    def expect(self, **wanted):
        self.wait_for(wanted, lambda: all(self.state.get(name) == wanted[name] for name in wanted))

    def sees(self, *texts):
        self.wait_for(texts, lambda: all(text in " ".join(self.state.get("texts", ())) for text in texts))

    def sends(self, *commands):
        self.wait_for(commands, lambda: set(commands) <= set(self.state["sent"] or ()))

    def window(self, *words):
        return self.xdotool("search", "--onlyvisible", "--name", "^Spitty Frog$", *words)

    def focus(self):
        """Xvfb has no window manager to do it."""
        self.wait_for("the window", self.window)
        self.window("windowfocus")

    def point(self, x, y):
        """At a point of the board."""
        left, top, width, height = self.state["box"]
        scale = min(width / WIDTH, height / HEIGHT)
        x, y = left + width / 2 + (x - WIDTH / 2) * scale, top + height / 2 + (y - HEIGHT / 2) * scale
        self.xdotool("mousemove", round(x), round(y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)

    def key(self, *names):
        self.xdotool("key", *names)

    def choose(self, label, then=None):
        self.wait_for(label, lambda: label in self.state.get("buttons", ()))
        self.click(*self.state["buttons"][label])
        if then:
            self.expect(scene=then)

    def grab(self):
        """pyglet draws in a child window, which Wine on Xvfb keeps off the screen."""
        with contextlib.closing(display.Display(self.screen)) as server:
            tops = server.screen().root.query_tree().children
            views = [view for top in tops for view in top.query_tree().children]
            view = max(views, key=lambda view: view.get_geometry().width)
            size = (box := view.get_geometry()).width, box.height
            pixels = view.get_image(0, 0, *size, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def picture(self, name):
        time.sleep(1)  # For a fade to end.
        self.wait_for(f"a picture of {name}", lambda: np.asarray(self.grab()).mean() > 25)
        self._save(name)

    def _save(self, name):
        PICTURES.mkdir(exist_ok=True)
        self.grab().save(PICTURES / f"{name}.png", compress_level=1)

    def ends_quietly(self):
        status = self.process.wait(_PATIENCE)
        self._reader.join(5)
        assert (status, self.complaints) == (0, []), f"status {status}:\n{''.join(self.complaints)}"


@contextlib.contextmanager
def playing(machine, *command, **options):
    process = machine.start(*command, **options)
    try:
        player = Player(process, machine.screen)
        player.focus()
        yield player
    finally:
        if process.poll() is None:
            process.kill()
