"""Loads into the atlas what a mode will soon need, so that the first pop or combo drops no frame."""

from collections import deque
from collections.abc import Iterable
from functools import partial

from frog.core.formatting import localized
from frog.core.messages import shown
from frog.engine.art import sprites
from frog.engine.art.palettes import in_palette
from frog.engine.render.canvas import Canvas, Chores
from frog.engine.ui import style

_EFFECTS = "glow", "ring", "shard", "sparkle", "star-bit", "droplet", "bar"


def warm_up(
    art: Iterable[str],
    figure_sizes: Iterable[float],
    words: Iterable[tuple[str, float]] = (),
    skins: Iterable[str] = (),
) -> Chores:
    """`art` holds the beginnings of sprites' names, and `words` what floats up, with its size.

    A palette at the end of one, as in `frog-eyes@blue`, is for all that begin so.
    """
    signs = shown(localized("+0123456789,"))
    figures = [(figure, size) for size in (style.LARGE, *figure_sizes) for figure in signs]
    return deque(
        [
            *(partial(_load_sprite, name) for name in _names(_EFFECTS)),
            *(partial(_set_text, *each) for each in figures),
            *(partial(_load_sprite, name) for name in _names(art)),
            *(partial(Canvas.skin, name=name) for name in skins),
            *(partial(_set_text, *each) for each in words),
        ]
    )


def _names(art: Iterable[str]) -> list[str]:
    files = sorted(sprites.files())
    return [
        in_palette(name, palette) if palette else name
        for start, _, palette in (each.partition("@") for each in art)
        for name in files
        if name.startswith(start)
    ]


def _load_sprite(name: str, canvas: Canvas) -> None:
    canvas.atlas[name]


def _set_text(text: str, size: float, canvas: Canvas) -> None:
    canvas.typesetter.line(shown(text), size)
