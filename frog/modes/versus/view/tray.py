"""The tray at a player's entrance, where the rival's stones wait while their fuse burns."""

import math
from collections.abc import Sequence

import numpy as np

from frog.core.geometry import GOLDEN_ANGLE, HUD_HEIGHT, Floats, Point, ahead, clamped, each_on_board
from frog.engine.art.palettes import in_palette
from frog.engine.effects.easing import hump
from frog.engine.effects.placer import nearest_place
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.track import Track
from frog.marbles.view.obstacles import boxes_on_line
from frog.modes.versus.painter.features.divide import divide_ends
from frog.modes.versus.painter.livery import PENNANT_SIZE, pennant_places
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.view.alarm import draw_stone
from frog.rolling.features.pads import Pads
from frog.rolling.rules.feature import layout_of

_SIDE = 80
_REACHES = 110, 240  # From the entrance: what is wanted, and what will do.
_FUSE_RADIUS, _FUSE_PIECES = 37, 28
_MOST_SHOWN = 7
_STONE = 27  # Pixels across.
_BUMP_SECONDS = 0.25


def entrance_in_view(track: Track) -> Point:
    """The first place on it where a whole ball shows, clear of the HUD."""
    half = track.ball_size / 2
    shows = each_on_board(track.samples, -half) & (track.samples[:, 1] > HUD_HEIGHT + half)
    x, y = track.samples[shows.argmax()].tolist()
    return clamped((x, max(y, HUD_HEIGHT + half)), half)


class Tray:
    def __init__(self, level: VersusLevel, player: int, color: str, taken: Sequence[Box]) -> None:
        """It stands beside the entrance. With no room there is none, and stones wait out of sight."""
        self.entrance = entrance_in_view(level.course.tracks[player])
        obstacles = _obstacles(level, taken)
        places = (nearest_place((_SIDE, _SIDE), self.entrance, reach, obstacles) for reach in _REACHES)
        place = next(filter(None, places), None)
        self.box = place or Box(*self.entrance, 0, 0)
        self.at: Point = self.box.x, self.box.y
        self._has_room, self._art = place is not None, in_palette("versus-tray", color)
        self._time, self._bumped = 0.0, -math.inf

    def bump(self) -> None:
        self._bumped = self._time

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas, stones: int, fuse: float) -> None:
        """`fuse` runs from 1 to 0, and is 0 while nothing is on its way."""
        if not self._has_room:
            return
        if not fuse:
            canvas.sprite(Layer.GROUND, self._art, *self.at, 0.72)
            return
        throb = canvas.flicker(self._time * 14)
        canvas.sprite(Layer.TOP, "glow", *self.at, 2.3 + 0.2 * throb, color=style.ALARM, opacity=0.9)
        bump = 0 if canvas.settings.reduced_motion else hump((self._time - self._bumped) / _BUMP_SECONDS)
        canvas.sprite(Layer.TOP, self._art, *self.at, 1 + 0.08 * bump)
        canvas.draw_cached(_draw_heap, self.at, stones, canvas.settings.high_contrast)
        canvas.draw_cached(_draw_fuse, self.at, round(fuse * _FUSE_PIECES))
        spark = ahead(self.at, math.tau * fuse - math.pi / 2, _FUSE_RADIUS)
        canvas.sprite(Layer.TOP, "glow", *spark, 0.6, color=(255, 140, 30))
        canvas.sprite(Layer.TOP, "sparkle", *spark, 1.15 + 0.25 * throb, angle=throb, color=style.CREAM)


def _obstacles(level: VersusLevel, taken: Sequence[Box]) -> Floats:
    size, tracks = level.ball_size, level.course.tracks
    squares = [(at, 2.6 * FROG_RADIUS) for at in (*level.frogs, *level.features[Pads.id])]
    squares += [(track.point(track.length + 1), 3 * size) for track in tracks]
    squares += [(fixture.at, 2 * fixture.radius) for fixture in level.fixtures]
    boxes = [*taken, *(Box(x, y, side, side) for (x, y), side in squares)]
    boxes += [Box(*at, *PENNANT_SIZE) for player in range(2) for at in pennant_places(level, player)]
    for start, end, radius in layout_of(level).barriers.all:
        boxes += (
            [Box(*start, 2 * radius, 2 * radius)] if start == end else boxes_on_line(start, end, 2 * radius)
        )
    if level.is_divided:  # A tray that lay on the line would seem to be both players'.
        boxes += boxes_on_line(*divide_ends(level), 8)
    along = np.vstack([track.samples[::4] for track in tracks])
    return np.vstack([np.column_stack([along, np.full(along.shape, 0.8 * size)]), boxes])


def _draw_heap(canvas: Canvas, at: Point, stones: int, _high_contrast: bool) -> None:
    """The contrast is passed only to tell two cached pictures apart."""
    heap = min(stones, _MOST_SHOWN)
    for index in range(heap):
        place = ahead(at, index * math.tau / heap - 2.2, min(14, 8 * (heap - 1) + 2))
        draw_stone(canvas, *place, _STONE + 9 * (heap == 1), index * GOLDEN_ANGLE)


def _draw_fuse(canvas: Canvas, at: Point, pieces: int) -> None:
    for piece in range(pieces):
        turn = math.tau * (piece + 0.5) / _FUSE_PIECES
        canvas.sprite(Layer.TOP, "versus-fuse", *ahead(at, turn - math.pi / 2, _FUSE_RADIUS), angle=turn)
