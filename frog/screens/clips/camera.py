"""Draws frames off the screen, and reads them back."""

from collections.abc import Callable, Iterator

from PIL import Image
from pyglet import gl
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer
from pyglet.window import BaseWindow

from frog.core.game import scripted
from frog.core.geometry import WIDTH
from frog.engine.attempt import Attempt
from frog.engine.loop import LONGEST_FRAME
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.render.viewport import PROJECTION, place_board
from frog.marbles.view.skins import render_skin
from frog.modes import mode_of, start_game
from frog.modes.pictures import paint_board
from frog.saves.settings import Settings
from frog.screens.clips.takes import Take

_USUAL_FRAME = 1 / 60  # Effects are moved on in pieces no longer than this, as they are in play.


class Camera:
    """The window only lends its context, so it may be hidden, and smaller than the picture."""

    def __init__(self, window: BaseWindow, size: tuple[int, int], settings: Settings) -> None:
        self._window, self._size, self._scale = window, size, size[0] / WIDTH
        window.switch_to()
        self._canvas = Canvas(max(1, self._scale), settings, paint_board, render_skin)
        self._texture, self._buffer = Texture.create(*size), Framebuffer()
        self._buffer.attach_texture(self._texture)

    def film(self, take: Take, rate: float) -> Iterator[Image.Image]:
        game = start_game(take.game.level, take.game.seed)
        view = mode_of(game.level).frontend.view(game, HudState(take.title, is_replay=True))
        attempt = Attempt(game, [view], scripted(take.game.log))

        def draw(canvas: Canvas) -> None:
            view.draw(canvas, attempt.blend)

        self._shoot(draw)  # It paints the board, which tells the wildlife where the water is.
        while self._canvas.backdrop.repainting:  # An author's large picture is decoded on a thread.
            self._shoot(draw)
        _advance(attempt, take.start, LONGEST_FRAME)
        for _ in range(take.frames(rate)):
            _advance(attempt, 1 / rate, _USUAL_FRAME)
            yield self._shoot(draw)

    def _shoot(self, draw: Callable[[Canvas], None]) -> Image.Image:
        self._buffer.bind()
        try:
            self._window.projection = PROJECTION
            place_board(0, 0, *self._size)
            gl.glDisable(gl.GL_SCISSOR_TEST)
            self._canvas.render(self._scale, draw)
            return read_pixels(*self._size)
        finally:
            self._buffer.unbind()


def read_pixels(width: int, height: int) -> Image.Image:
    """What has just been drawn."""
    pixels = (gl.GLubyte * (width * height * 4))()
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "RGBX", 0, -1)


def _advance(attempt: Attempt, seconds: float, longest: float) -> None:
    pieces = int(seconds / longest) + 1
    for _ in range(pieces):
        attempt.advance(seconds / pieces)
