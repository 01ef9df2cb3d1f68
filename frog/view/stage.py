"""Fits the 1280x720 board into the window, with bars where the shapes differ."""

from pyglet import gl
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from frog.rules.geometry import HEIGHT, WIDTH, Point


class Stage:
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._projection = Mat4.orthogonal_projection(0, WIDTH, HEIGHT, 0, -1, 1)

    @property
    def viewport(self) -> tuple[int, int, int, int]:
        """Left, bottom, width and height of the board, in the screen's own pixels."""
        across, down = self._window.get_framebuffer_size()
        scale = min(across / WIDTH, down / HEIGHT)
        width, height = max(16, round(WIDTH * scale)), max(9, round(HEIGHT * scale))
        return (across - width) // 2, (down - height) // 2, width, height

    def to_board(self, x: float, y: float) -> Point:
        left, bottom, width, height = self.viewport
        ratio = self._window.get_framebuffer_size()[0] / max(1, self._window.get_size()[0])
        return (x * ratio - left) * WIDTH / width, HEIGHT - (y * ratio + 1 - bottom) * HEIGHT / height

    def prepare(self) -> float:
        """Make ready to draw in board pixels. Gives the number of screen pixels to each."""
        viewport = self.viewport
        # Not window.viewport, which would apply the pixel ratio a second time.
        gl.glViewport(*viewport)
        if self._window.projection is not self._projection:
            self._window.projection = self._projection
        if viewport[2:] != self._window.get_framebuffer_size():
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        return viewport[2] / WIDTH
