"""Fits the 1280x720 board into the window, with bars where the shapes differ.

OpenGL's viewport is twice the board's size, about the same middle. Hardly anything then has to be clipped,
which a software renderer does slowly and on our own thread.
"""

from pyglet import gl
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from frog.core.geometry import HEIGHT, WIDTH, Point, fitted_board

PROJECTION = Mat4.orthogonal_projection(-WIDTH / 2, 1.5 * WIDTH, 1.5 * HEIGHT, -HEIGHT / 2, -1, 1)


def place_board(left: int, bottom: int, width: int, height: int) -> None:
    """Not by window.viewport, which would apply the pixel ratio a second time."""
    gl.glViewport(left - width // 2, bottom - height // 2, 2 * width, 2 * height)


class Viewport:
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._size, self._scale, self._has_bars = (0, 0), 1.0, False

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Left, bottom, width and height of as much of the board as shows, in the screen's own pixels."""
        (left, bottom, width, height), (across, down) = self._board, self._window.get_framebuffer_size()
        return max(0, left), max(0, bottom), min(width, across), min(height, down)

    @property
    def _board(self) -> tuple[int, int, int, int]:
        """The same for all of it, which may overhang the window a little."""
        across, down = self._window.get_framebuffer_size()
        width, height = fitted_board(across, down)
        return (across - width) // 2, (down - height) // 2, width, height

    def to_board(self, x: float, y: float) -> Point:
        left, bottom, width, height = self._board
        ratio = self._window.get_framebuffer_size()[0] / max(1, self._window.get_size()[0])
        return (x * ratio - left) * WIDTH / width, HEIGHT - (y * ratio + 1 - bottom) * HEIGHT / height

    def prepare(self) -> float:
        """Make ready to draw in board pixels. Gives the number of screen pixels to each."""
        # pyglet sets a viewport and a projection of its own whenever it hears of a resize.
        if self._window.projection is not PROJECTION or self._window.get_framebuffer_size() != self._size:
            self._fit()
        if self._has_bars:
            gl.glDisable(gl.GL_SCISSOR_TEST)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            gl.glEnable(gl.GL_SCISSOR_TEST)
        return self._scale

    def _fit(self) -> None:
        left, bottom, width, height = self._board
        self._size, self._scale = self._window.get_framebuffer_size(), width / WIDTH
        self._has_bars = self.bounds[2:] != self._size
        self._window.projection = PROJECTION
        place_board(left, bottom, width, height)
        gl.glScissor(*self.bounds)
        gl.glDisable(gl.GL_SCISSOR_TEST)
