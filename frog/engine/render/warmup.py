"""Loads into the atlas what a mode will soon need, so that the first pop or combo drops no frame."""

from collections import deque
from collections.abc import Iterable

from frog.core.formatting import localized
from frog.core.messages import shown
from frog.engine.art import sprites
from frog.engine.art.palettes import in_palette
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style

_EFFECTS = "glow", "ring", "shard", "sparkle", "star-bit", "droplet", "bar"


class WarmUp:
    """Each item takes a millisecond or two, so one is loaded each frame."""

    def __init__(
        self, art: tuple[str, ...], figure_sizes: Iterable[float], words: Iterable[tuple[str, float]] = ()
    ) -> None:
        """`art` holds the beginnings of sprites' names, and `words` what floats up, with its size.

        A palette at the end of one, as in `frog-eyes@blue`, is for all that begin so.
        """
        starts, files = (each.partition("@") for each in (*art, *_EFFECTS)), sorted(sprites.files())
        names = [
            in_palette(name, palette) if palette else name
            for start, _, palette in starts
            for name in files
            if name.startswith(start)
        ]
        signs = shown(localized("+0123456789,"))
        figures = [(figure, size) for size in (style.LARGE, *figure_sizes) for figure in signs]
        self._names = deque(names)
        self._texts = deque([*figures, *words])

    def advance(self, canvas: Canvas) -> None:
        if self._names:
            canvas.atlas[self._names.popleft()]
        elif self._texts:
            text, size = self._texts.popleft()
            canvas.typesetter.line(shown(text), size)
