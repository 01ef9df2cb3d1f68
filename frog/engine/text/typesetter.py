"""Puts text in the top layer, from images that it keeps in the atlas."""

from frog.core.geometry import HEIGHT, WIDTH, Point, board_height
from frog.engine.render.atlas import Atlas, Region
from frog.engine.render.quads import ImagePool
from frog.engine.text import fonts

# Each image of a line, with its left end and its scale in board pixels; and the line's width.
TextLine = tuple[list[tuple[Region, float, float]], float]
_MOST_LINES = 512
_FIGURE_SPACING = 0.04
_FEWEST_PIXELS = 4.0


class Typesetter:
    def __init__(self, atlas: Atlas, layer: ImagePool) -> None:
        self._atlas, self._layer = atlas, layer
        self._screen: Point = 1, 1  # Screen pixels to a board pixel, across and down.
        self._resolution = 1.0
        self._lines: dict[tuple[str, float, bool], TextLine] = {}

    def reset(self, screen_scale: float, sharpness: float = 1) -> None:
        """For when the window's size has changed, or the atlas has been cleared."""
        self._screen = screen_scale, board_height(round(WIDTH * screen_scale)) / HEIGHT
        self._resolution = min(screen_scale, self._atlas.largest_scale) * sharpness
        self._lines.clear()

    def line(self, text: str, size: float, piecemeal: bool = False) -> TextLine:
        """A `piecemeal` line has an image for each character, and so needs no new ones when it changes."""
        if line := self._lines.get((text, size, piecemeal)):
            return line
        if len(self._lines) >= _MOST_LINES:
            self._lines.clear()
        pixels = max(_FEWEST_PIXELS, size * self._resolution)
        images, width = [], 0.0
        for piece in text if piecemeal else [text]:
            if piece.strip():
                images.append((self._image(piece, pixels), width, size / pixels))
            width += fonts.width(piece, size) + piecemeal * size * _FIGURE_SPACING
        self._lines[text, size, piecemeal] = images, width
        return images, width

    def put(self, line: TextLine, x: float, y: float, align: float, scale: float, tint: bytes) -> None:
        """At its own size it lies on whole pixels of the screen, which keeps it sharp."""
        (images, width), (across, down) = line, self._screen
        x -= align * scale * width
        if scale == 1:
            y = round(y * down) / down
        for image, left, size in images:
            at = round((x + left) * across) / across if scale == 1 else x + left * scale
            self._layer.add(image, at, y, size * scale, size * scale * across / down, tint, 0)

    def _image(self, text: str, pixels: float) -> Region:
        return self._atlas.made((text, pixels), lambda: fonts.render(text, pixels))
