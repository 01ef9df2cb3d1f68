"""Board-sized pictures side by side, for a screen that glides from one to the next."""

from weakref import WeakKeyDictionary

from PIL import Image
from pyglet import gl
from pyglet.graphics import Batch

from frog.core.geometry import HEIGHT, WIDTH, Circle
from frog.engine.render import shaders, textures
from frog.engine.render.backdrop import BoardSprite
from frog.engine.render.canvas import Canvas
from frog.engine.render.painted_board import PaintedBoard


class _Pane:
    def __init__(self) -> None:
        self.image: Image.Image | None = None
        self.texture, self.batch = textures.create(1, 1), Batch()
        self.sprite = BoardSprite(
            self.texture, batch=self.batch, subpixel=True, program=shaders.board_program()
        )
        self.sprite.update(scale_x=WIDTH, scale_y=HEIGHT)


class Panorama:
    """It is the canvas's ground in place of the backdrop, so the screen is still filled only once."""

    def __init__(self) -> None:
        self.open_water: tuple[Circle, ...] = ()  # Of the picture that was last put up.
        self._panes = _Pane(), _Pane()
        self._shown: list[tuple[PaintedBoard, float]] = []

    def begin(self, canvas: Canvas) -> None:
        canvas.ground, self._shown = self, []
        for pane in self._panes:
            pane.sprite.dim(canvas.brightness)

    def put(self, board: PaintedBoard, left: float) -> None:
        """At most two in a frame."""
        self._shown.append((board, left))
        self.open_water = board.open_water

    def draw(self, scale: float) -> None:
        for board, left in self._shown:
            pane = self._pane_for(board.image)
            is_exact = board.image.width == round(WIDTH * scale)  # Filtering is slow in software.
            textures.set_filter(pane.texture, gl.GL_NEAREST if is_exact else gl.GL_LINEAR)
            pane.sprite.x = round(left * scale) / scale
            pane.batch.draw()

    def release(self) -> None:
        self._shown = []
        for pane in self._panes:
            pane.image = None
            textures.replace(pane.texture, Image.new("RGB", (1, 1)))

    def _pane_for(self, image: Image.Image) -> _Pane:
        if pane := next((pane for pane in self._panes if pane.image is image), None):
            return pane
        wanted = [board.image for board, _ in self._shown]
        pane = next(pane for pane in self._panes if not any(pane.image is each for each in wanted))
        pane.image = image
        textures.replace(pane.texture, image)
        return pane


_PANORAMAS: WeakKeyDictionary[Canvas, Panorama] = WeakKeyDictionary()


def begin_panorama(canvas: Canvas) -> Panorama:
    """In place of `canvas.board`."""
    if canvas not in _PANORAMAS:
        _PANORAMAS[canvas] = Panorama()
    _PANORAMAS[canvas].begin(canvas)
    return _PANORAMAS[canvas]
