"""The painted board as one texture, kept at the window's resolution."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace

from PIL import Image
from pyglet import gl
from pyglet.graphics import Batch
from pyglet.sprite import Sprite, SpriteGroup

from frog.core.geometry import HEIGHT, WIDTH, Inset, Point
from frog.core.level import Level
from frog.engine.render import shaders, textures
from frog.engine.render.painted_board import (
    LARGEST_SCALE,
    PaintBoard,
    PaintedBoard,
    Painting,
    background_paint,
)

COVERS_UNIT = 1  # The texture unit on which the ball shader finds what hides a ball.
_JUMP = 1.15  # Growing this much at once, as on going fullscreen, would show as blur.
_JUMP_WAIT = 0.5  # The most seconds that a frame is then held back for a sharp board.
_PICTURE_WAIT = 0.4  # Seconds. Until a larger picture is ready, the theme stands in.
_SETTLING_FRAMES = 20  # At one size, before a drag of the window's edge is taken to be over.


class _BoardGroup(SpriteGroup):
    """Blends only when it must: over a whole screen, that is slow in a software renderer."""

    brightness = 1.0

    def set_state(self) -> None:
        self.program.use()
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.texture.id)
        if self.brightness < 0.998:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendColor(self.brightness, self.brightness, self.brightness, 1)
            gl.glBlendFunc(gl.GL_CONSTANT_COLOR, gl.GL_ZERO)
        else:
            gl.glDisable(gl.GL_BLEND)

    def unset_state(self) -> None:
        """The layers drawn next set their own state."""


class BoardSprite(Sprite):
    group_class = _BoardGroup
    _group: _BoardGroup

    def dim(self, brightness: float) -> None:
        self._group.brightness = brightness


class Backdrop:
    def __init__(self, paint: PaintBoard, screen_scale: float) -> None:
        """`screen_scale` is the board's scale in a window that fills the screen."""
        self._screen_scale = screen_scale
        self._paint, self._batch = paint, Batch()
        self.open_water: tuple[tuple[float, float, float], ...] = ()
        self.is_picture = False
        self.on_fault: Callable[[str], None] = lambda _fault: None
        self._fault = ""
        self.expected: Painting | None = None  # The first board, if it has been begun already.
        self._level: Level | None = None
        self._scale = 0.0  # Of the last picture that was asked for.
        self._window_scale, self._steady_frames = 0.0, _SETTLING_FRAMES
        self._dragging = False
        self._width = 0
        self._placing: tuple[Point, Inset | None] | None = None
        self._at_rest: object = None  # How it was last shown, unless it has more to do.
        self._zoom = 1.0
        self.has_covers = False
        self._filters = gl.GL_LINEAR, gl.GL_LINEAR  # Of the board, and of its covers.
        self._view, self._covers = textures.create(1, 1), textures.create(1, 1)
        self._sprite = BoardSprite(
            self._view, batch=self._batch, subpixel=True, program=shaders.board_program()
        )
        self._repainting: Future[PaintedBoard] | None = None

    @property
    def repainting(self) -> bool:
        return self._repainting is not None or self._dragging

    def show(
        self,
        level: Level,
        scale: float,
        brightness: float,
        shake: Point,
        patient: bool,
        inset: Inset | None = None,
    ) -> None:
        if level is self._level and (scale, brightness, shake, inset) == self._at_rest:
            return
        zoom, left, top = inset or (1, 0, 0)
        wanted = min(scale * zoom, LARGEST_SCALE)
        jumped = wanted > self._window_scale * _JUMP
        self._follow_window(wanted)
        if level is not self._level and not (patient and self._level):
            self._level, self._scale, self._repainting = level, wanted, None
            if not (self.expected and self.expected.level is level and self.expected.scale == wanted):
                self.expected = None
            if level.background:
                self._begin_picture(level, wanted)
            elif not self.expected:
                self._adopt(self._paint(level, wanted))
        else:
            self._repaint(level, wanted, jumped)

        self._sprite.dim(brightness)
        if (shake, inset) != self._placing:
            self._placing, self._zoom, spare = (shake, inset), zoom, max(map(abs, shake))
            across, down = WIDTH * zoom + 2 * spare, HEIGHT * zoom + 2 * spare
            self._sprite.update(
                x=left + shake[0] - spare, y=top + shake[1] - spare, scale_x=across, scale_y=down
            )
        is_at_rest = self._steady_frames >= _SETTLING_FRAMES and not self.repainting
        self._at_rest = (scale, brightness, shake, inset) if is_at_rest else None

    def draw(self, scale: float) -> None:
        """It waits for the first board only now, to give that as much time as possible."""
        if self.expected:
            self._adopt(self.expected.board.result())
            self.expected = None
        # Filtering is slow in a software renderer, so it is off when not needed.
        for_board = gl.GL_NEAREST if self._width == round(WIDTH * scale * self._zoom) else gl.GL_LINEAR
        if (filters := (for_board, for_board if self.has_covers else gl.GL_NEAREST)) != self._filters:
            self._filters = filters
            for texture, mode in zip((self._view, self._covers), filters, strict=True):
                textures.set_filter(texture, mode)
        self._batch.draw()

    def release(self) -> None:
        """The board is kept, as it may be shown again and is slow to paint."""

    def _begin_picture(self, level: Level, scale: float) -> None:
        painting, self.expected = self.expected or background_paint(self._paint, level, scale), None
        if wait([painting.board], _PICTURE_WAIT).done:
            self._adopt(painting.board.result())
        else:
            self._repainting = painting.board
            self._adopt(self._paint(replace(level, background=None), scale))

    def _follow_window(self, scale: float) -> None:
        """A second change of size soon after the first means that the window's edge is being dragged."""
        if scale != self._window_scale:
            self._dragging = self._steady_frames < _SETTLING_FRAMES
            self._steady_frames = 0 if self._window_scale else _SETTLING_FRAMES
            self._window_scale = scale
        else:
            self._steady_frames += 1
            self._dragging &= self._steady_frames < _SETTLING_FRAMES

    def _repaint(self, level: Level, wanted: float, jumped: bool) -> None:
        """The old picture is stretched meanwhile, and play goes on."""
        overtaken = wanted > self._scale  # What is being painted is too small already.
        if self._dragging and not jumped:
            # One picture for the whole screen stays sharp at every size on the way there.
            ample = self._screen_scale if wanted <= self._screen_scale else LARGEST_SCALE
            wanted = ample if overtaken else self._scale
        if (overtaken or not self._repainting) and (wanted != self._scale or level is not self._level):
            self._level, self._scale = level, wanted
            self._repainting = background_paint(self._paint, level, wanted).board
        if self._repainting and jumped and WIDTH * wanted > self._width * _JUMP:
            wait([self._repainting], _JUMP_WAIT)
        if self._repainting and self._repainting.done():
            self._adopt(self._repainting.result())
            self._repainting = None
            self._repaint(level, wanted, jumped=False)  # A drag may have ended while it was being painted.

    def _adopt(self, board: PaintedBoard) -> None:
        self.open_water, self._width = board.open_water, board.image.width
        if board.fault and board.fault != self._fault:
            self.on_fault(board.fault)
        self.is_picture, self._fault, self.has_covers = board.is_picture, board.fault, bool(board.covers)
        textures.replace(self._view, board.image)
        gl.glActiveTexture(gl.GL_TEXTURE0 + COVERS_UNIT)  # It stays bound there.
        textures.replace(self._covers, board.covers or Image.new("RGB", (1, 1)))
        gl.glActiveTexture(gl.GL_TEXTURE0)
