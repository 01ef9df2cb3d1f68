"""Drives the real game in a real window with real X events. Only time is ours, so nothing is raced."""

import subprocess
import time

import numpy as np

FRAME = 1 / 60


class Driver:
    def __init__(self, window):
        self.window = window
        self.app = None

    def launch(self):
        """Start the game, or start it again."""
        from frog.app import App

        self.stop()
        self.app = App(self.window, muted=True)
        self.heard = []
        self.app.sound.play = lambda cue, *args, **options: self.heard.append(cue)
        self.app.flow.menu()
        self.app.stack.update(0)
        self.window.activate()
        self.point(5, 715)
        self.wait(0.3)
        return self

    def stop(self):
        if self.app:
            self.app.close()
            self.app = None

    def play(self, path, **terms):
        from frog import load_level
        from frog.screens.play.request import PlayRequest

        self.app.flow.play_and_watch(PlayRequest(path, load_level(path), **terms))
        self.wait(0.45)
        return getattr(self.app.stack.scenes[0], "game", None)  # A lobby has none.

    @property
    def scene(self):
        return type(self.app.stack.top).__name__

    @property
    def game(self):
        return self.app.stack.scenes[0].game

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.update(FRAME)

    def stir(self):
        """For a test that has changed the game behind its back: an idle view looks again after an event."""
        from frog.core.events import Event

        view = self.app.stack.top._view
        view.handle(Event())
        view.update(0)

    def wait_for(self, condition, seconds=20):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.app.update(FRAME)
            while not self.app.storage.settled:
                time.sleep(0.001)
        raise AssertionError(f"still waiting after {seconds} s, in {self.scene}")

    def xdotool(self, *words):
        """Returns once the window has had the events: X keeps them in order, so a round trip will do."""
        from pyglet.libs.x11 import xlib

        subprocess.run(["xdotool", *map(str, words), "getmouselocation"], check=True, capture_output=True)
        self.window.switch_to()
        xlib.XSync(self.window._x_display, False)
        self.window.dispatch_events()

    def point(self, x, y):
        """Move the mouse to a point of the board."""
        width, height = self.window.get_size()
        scale = min(width / 1280, height / 720)
        left, top = self.window.get_location()
        x, y = left + width / 2 + (x - 640) * scale, top + height / 2 + (y - 360) * scale
        self.xdotool("mousemove", round(x), round(y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", "--delay", 0, button)

    def drop(self, *paths, formats=("text/uri-list",)):
        """As a file manager does it. Gives whether the window says that it took them."""
        from tests.dropping import drop

        was_taken = drop(self.window, paths, formats, self.xdotool)
        self.wait(0.45)
        return was_taken

    def key(self, *names):
        self.xdotool("key", "--delay", 0, *names)

    def button(self, label):
        return next(button for button in self.app.stack.top.buttons.buttons if button.label == label)

    def choose(self, label):
        self.click(*self.button(label).box[:2])
        self.wait(0.45)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window._window, width, height)

    def draw(self):
        self.window.switch_to()
        self.app.on_draw()

    @property
    def texts(self):
        self.draw()
        return self.app.canvas.texts

    def picture(self):
        """The whole window, as it is drawn now."""
        from frog.screens.clips.camera import read_pixels

        self.draw()
        picture = read_pixels(*self.window.get_framebuffer_size())
        self.window.flip()
        return picture

    def ball_drawn_at(self, x, y, size, picture=None):
        """The color of the ball that the pixels show at a point of the board, or None."""
        from frog.marbles.rules.balls import RGB

        picture = picture or self.picture()
        scale = min(picture.width / 1280, picture.height / 720)
        turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        xs = picture.width / 2 + (x - 640 + np.cos(turns) * size * 0.35) * scale
        ys = picture.height / 2 + (y - 360 + np.sin(turns) * size * 0.35) * scale
        ring = np.asarray(picture)[ys.astype(int), xs.astype(int)].astype(float)
        for color, rgb in RGB.items():
            if (np.linalg.norm(ring - rgb, axis=1) < 48).sum() >= 6:
                return color
        return None
