"""A canvas that measures what a screen writes, and rasterizes nothing."""

from itertools import combinations
from typing import NamedTuple

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates

SMALLEST = 12
_NOT_BOXES = "bar", "bar-fill", "card-rim", "editor-ring", "editor-frame"
_RIMS = {"panel": 24, "button": 12, "plate": 12, "card": 12, "map": 12, "story": 12}


class Written(NamedTuple):
    text: str
    size: float
    left: float
    right: float
    y: float
    room: tuple[float, float]  # The inside of the last frame that was drawn under it.


class ProofCanvas(Canvas):
    def __init__(self, real):
        vars(self).update(vars(real), typesetter=self, written=[], _frames=[])

    def _skip(self, *_arguments, **_options):
        pass

    board = sprite = region = picture = ball = _skip

    def draw_cached(self, draw, *arguments):
        if draw is not plates._draw_slices:
            draw(self, *arguments)
        elif arguments[0] not in _NOT_BOXES:
            self._frames.append(arguments[:2])

    def line(self, text, size, piecemeal=False):
        return text, size

    def put(self, line, x, y, align, scale, _tint):
        text, size = line
        width = fonts.width(text, size) * scale
        left, room = x - align * width, (0, WIDTH)
        for name, box in reversed(self._frames):
            if box.contains(left + align * width + 2 - 4 * align, y):
                half = box.width / 2 - (2 if name == "card-badge" else _RIMS.get(name.partition("-")[0], 0))
                room = max(0, box.x - half), min(WIDTH, box.x + half)
                break
        if text.strip() and 0 < y < HEIGHT:
            self.written.append(Written(text, size, left, left + width, y, room))

    def faults(self, cut):
        """`cut` holds every text that has been shortened to fit."""
        for text, size, left, right, _, room in self.written:
            if text in cut:
                yield f"cut short: {text}"
            if size < SMALLEST:
                yield f"too small: {text}"
            if (over := max(room[0] - left, right - room[1])) > 1:
                yield f"{over:.0f} px out of its box: {text}"
        for one, other in combinations(self.written, 2):
            across = min(one.right, other.right) - max(one.left, other.left)
            if across > 1 and abs(one.y - other.y) < 0.35 * (one.size + other.size):
                yield f"on top of each other: {one.text} / {other.text}"
