"""The controls, written on the board of a mode's first level until the player has tried them."""

from collections.abc import Sequence

import numpy as np

from frog.core.events import Ended, Event
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point
from frog.engine.effects.easing import approach
from frog.engine.render.canvas import Canvas
from frog.engine.ui.tips import card_size, draw_card
from frog.marbles.rules.events import Fired
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.shooter import FROG_RADIUS

_SHOTS_TO_LEARN = 3
_RIGHT_MARGIN = 96  # Room for a side panel.


class Tutorial:
    def __init__(self, lines: Sequence[str], level: MarbleLevel, shown: bool, after: float = 0) -> None:
        self._lines = lines
        self._shots_left = _SHOTS_TO_LEARN if shown else 0
        self._opacity, self._wait = 0.0, after
        self._at = _clearest_place(level, *card_size(lines)) if shown else (0, 0)

    def handle(self, event: Event) -> None:
        if isinstance(event, Fired):
            self._shots_left -= 1
        elif isinstance(event, Ended):
            self._shots_left = 0

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        self._opacity = approach(self._opacity, self._shots_left > 0 and self._wait < 0, 5, seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, self._lines, self._at, self._opacity)


def _clearest_place(level: MarbleLevel, width: float, height: float) -> Point:
    """Near the frog, and covering as little of it and of the tracks as can be."""
    xs = np.arange(width / 2, WIDTH - _RIGHT_MARGIN - width / 2, 12)
    ys = np.arange(HUD_HEIGHT + height / 2, HEIGHT - 64 - height / 2, 12)
    places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    points = np.vstack(
        [track.samples[:: max(10, len(track.samples) // 200)] for track in level.course.tracks]
    )
    half = np.array([width, height]) / 2
    covered = (np.abs(places[:, None] - points) < half + level.ball_size / 2).all(axis=2).sum(axis=1)
    on_the_frog = (np.abs(places - level.frog) < half + FROG_RADIUS + 30).all(axis=1)
    for end in (track.point(track.length + 1) for track in level.course.tracks):
        covered += 30 * (np.abs(places - end) < half + level.ball_size).all(axis=1)
    x, y = places[(covered + 100 * on_the_frog + np.hypot(*(places - level.frog).T) / 200).argmin()]
    return float(x), float(y)
