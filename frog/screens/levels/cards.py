"""A level as a button: its picture, its name, and how the player has done on it."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from PIL import Image

from frog.core.formatting import format_number
from frog.core.level import Level
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.modes import mode_of

PICTURE_WIDTH = 240
WIDTH, HEIGHT = 284, 230
_PICTURE_HEIGHT = 135


@dataclass(frozen=True, eq=False)
class Thumbnail:
    name: str
    level: Level | None = None
    picture: Image.Image | None = None
    error: str = ""


_NOT_READ_YET = Thumbnail("...")


@dataclass(eq=False, kw_only=True)
class Card(Button):
    """Its label, such as "1-3", goes before the level's name."""

    thumbnail: Future[Thumbnail]
    progress: Callable[[Level], tuple[int, int]]  # The record and the stars.
    locked: bool = False

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y = self.box.x, self.box.y + (2 if art == "button-pressed" else 0)
        plates.frame(canvas, art, self.box)
        left, top = x - PICTURE_WIDTH / 2, y - HEIGHT / 2 + 20
        middle = top + _PICTURE_HEIGHT / 2
        plates.frame(canvas, "bar", Box(x, middle, PICTURE_WIDTH + 10, _PICTURE_HEIGHT + 10))
        thumbnail = self.thumbnail.result() if self.thumbnail.done() else _NOT_READ_YET
        if thumbnail.picture:
            canvas.picture(
                thumbnail,
                thumbnail.picture,
                left,
                top,
                PICTURE_WIDTH,
                (115, 125, 135) if self.locked else style.WHITE,
            )
        lines = fonts.wrapped(thumbnail.error, 16, PICTURE_WIDTH - 16, 6)
        for row, line in enumerate(lines if thumbnail.error else ()):
            canvas.text(line, x, middle + 20 * (row - (len(lines) - 1) / 2), 16, style.ROSE)
        canvas.text(f"{self.label} {thumbnail.name}".strip(), x, y + 57, style.SMALL, room=PICTURE_WIDTH)
        if self.locked:
            canvas.sprite(Layer.TOP, "lock", x, middle)
        if thumbnail.level:
            self._draw_progress(canvas, thumbnail.level, left, y + 83)

    def _draw_progress(self, canvas: Canvas, level: Level, left: float, y: float) -> None:
        record, stars = self.progress(level)
        mode = mode_of(level)
        if mode.has_stars:
            for place in range(3):
                canvas.sprite(
                    Layer.TOP, "star" if place < stars else "star-empty", left + 24 + 27 * place, y - 2, 0.3
                )
        else:
            canvas.text(mode.name, left + 14, y, 16, style.MINT, align=LEFT)
        right = left + PICTURE_WIDTH - 14
        if record:
            canvas.text(f"Best {format_number(record)}", right, y, 16, style.GOLD, align=RIGHT)
        elif description := mode.frontend.describe(level):
            canvas.text(description, right, y, 16, style.MINT, align=RIGHT)
