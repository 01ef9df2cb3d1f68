"""The ending's last scene: the credits roll."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frog.content.packs.pack import Pack
from frog.core.geometry import HEIGHT, WIDTH, Rgb, clamp
from frog.core.messages import tr
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.modes.frontend import Character
from frog.screens.campaign import figures
from frog.screens.campaign.about import MOST_AUTHORS, Authors

_PACE = 78  # Pixels a second.
_PAGE = 400  # With reduced motion it turns by this much at a time.
_ROOM, _FOOT, _FADE = 860, 620, 70
_RESTS_AT = 470  # Where the last line stops.
_GAME = (
    (tr("Code, art, music and sound"), (tr("The Spitty Frog developers"), tr("Under the MIT license"))),
    (tr("Lettering"), (tr("Fredoka One, by Milena Brandao"), tr("Under the SIL Open Font License 1.1"))),
    (
        tr("Built with"),
        (
            tr("Python, pyglet and Pymunk"),
            tr("Pillow, NumPy, pydantic and soundfile"),
            tr("Typer, Rich, svgelements, platformdirs and charset-normalizer"),
        ),
    ),
)


class _Row(NamedTuple):
    height: float
    words: str = ""
    size: float = style.BODY
    color: Rgb = style.CREAM
    sprite: str = ""
    boss: Character | None = None


class Roll:
    seconds = math.inf  # It comes to rest on its last line.

    def __init__(self, pack: Pack, cast: Sequence[Character], authors: Authors) -> None:
        self._pack, self._cast, self._authors = pack, cast, authors
        self._time = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        rows, rolled = list(self._rows()), _PACE * self._time
        if canvas.settings.reduced_motion:
            rolled -= rolled % _PAGE
        top = max(HEIGHT / 2 - 100 - rolled, _RESTS_AT - sum(row.height for row in rows))
        for index, row in enumerate(rows):
            y, top = top + row.height / 2, top + row.height
            if opacity := clamp(min(y + row.height / 4, _FOOT - y) / _FADE):
                self._draw_row(canvas, row, y, opacity, 1 if index % 2 else -1)

    def _draw_row(self, canvas: Canvas, row: _Row, y: float, opacity: float, side: int) -> None:
        x = WIDTH / 2
        if row.boss:
            figures.draw_boss(
                canvas, row.boss, (x + 150 * side, y), 0.62 * opacity, self._time + y / 90, "party"
            )
            x -= 110 * side
        if row.sprite:
            canvas.sprite(Layer.TOP, row.sprite, x, y, row.size, opacity=opacity)
        elif row.words:
            canvas.fitted_text(row.words, x, y, row.size, row.color, room=_ROOM, opacity=opacity)

    def _rows(self) -> Iterator[_Row]:
        pack = self._pack
        yield _Row(84, pack.name, style.TITLE, style.GOLD)
        if pack.author:
            yield _Row(40, tr("by {author}", author=pack.author))
        if others := self._authors.others[:MOST_AUTHORS]:
            yield from _section(tr("With levels by") if pack.author else tr("Levels by"), others)
        if self._cast:
            yield from _section(tr("Starring"), ())
            yield from (_Row(150, boss.name, 32, boss=boss) for boss in self._cast)
        yield _Row(60)
        yield _Row(210, size=0.75, sprite="logo")
        for heading, lines in _GAME:
            yield from _section(heading, lines)
        yield _Row(230)
        yield _Row(210, size=1, sprite="story-frog-talking")
        yield _Row(70, tr("Thank you for playing!"), 46, style.GOLD)


def _section(heading: str, lines: Sequence[str]) -> Iterator[_Row]:
    yield _Row(46)
    yield _Row(38, heading, 22, style.MINT)
    yield from (_Row(38, line) for line in lines)
