"""For each pixel near a stretch of track: how far along the track it lies, and how far to the side."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from frog.content.painter.arrays import Values
from frog.content.painter.sheet import Sheet
from frog.core.geometry import Span
from frog.marbles.rules.track import Track

Indices = NDArray[np.intp]

_PIECES_PER_DIAMETER = 7
_BATCH_PIXELS = 24_000  # Few enough for the working arrays to stay in the processor's cache.
_SAME_STRETCH = 4  # Pieces further apart than this belong to two sides of a corner or a crossing.


@dataclass(frozen=True)
class Pixels:
    """A batch of pixels. Measures are in ball diameters."""

    index: Indices  # Into the sheet, row by row.
    along: Values  # The distance on the track of its nearest point.
    across: Values  # The distance from that point, positive to the right of travel.
    beyond: Values  # How far ahead of that point: zero, except around an end or a corner.
    turned: Values  # The track's heading there, which keeps counting past a full turn.
    right_x: Values  # The direction in which `across` grows.
    right_y: Values


class Ribbon:
    def __init__(self, sheet: Sheet, track: Track, span: Span, half_width: float) -> None:
        self._size = sheet.image.size
        self._diameter = track.ball_size * sheet.scale
        self._reach = half_width * self._diameter
        self._cell = max(2, round(self._diameter / _PIECES_PER_DIAMETER))

        count = max(1, math.ceil((span[1] - span[0]) * _PIECES_PER_DIAMETER))
        self._start, self._step = float(span[0]), max(float(span[1] - span[0]), 1e-3) / count
        joints = track.points(self._start + self._step * np.arange(count + 1))
        joints = joints * sheet.scale - (sheet.left + 0.5, sheet.top + 0.5)
        dx, dy = np.diff(joints, axis=0).T.astype(np.float32)
        self._x, self._y = joints[:-1].T.astype(np.float32, order="C")
        self._lengths = np.maximum(np.hypot(dx, dy), 1e-4)
        self._headings = np.unwrap(np.arctan2(dy, dx)).astype(np.float32)
        self._cos, self._sin = np.cos(self._headings), np.sin(self._headings)

    def batches(self) -> Iterator[Pixels]:
        """A coarse grid tells roughly which piece is nearest, and each pixel then finds the exact one."""
        nodes = self._nearest_pieces()
        corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])
        latest = corners.max(axis=0)
        earliest = np.where(corners < 0, latest, corners).min(axis=0)
        rows, columns = np.nonzero(latest >= 0)
        down, right = np.divmod(np.arange(self._cell**2), self._cell)
        width, height = self._size

        cells = max(1, _BATCH_PIXELS // self._cell**2)
        for first in range(0, len(rows), cells):
            row, column = rows[first : first + cells, None], columns[first : first + cells, None]
            # Cells that hang over the sheet repeat its last pixels.
            x = np.minimum(column * self._cell + right, width - 1).ravel()
            y = np.minimum(row * self._cell + down, height - 1).ravel()
            guess, alternative = (grid[row, column].repeat(self._cell**2) for grid in (earliest, latest))
            yield self._measure(y * width + x, x.astype(np.float32), y.astype(np.float32), guess, alternative)

    def _nearest_pieces(self) -> Indices:
        """The nearest piece to each node of the grid, or -1 where none is in reach."""
        reach = math.ceil(self._reach / self._cell)
        columns, rows = (math.ceil(side / self._cell) + 1 for side in self._size)
        x, y = self._x / self._cell, self._y / self._cell
        pieces = np.flatnonzero((x > -reach) & (x < columns + reach) & (y > -reach) & (y < rows + reach))
        column, row = np.rint(x[pieces]).astype(np.intp), np.rint(y[pieces]).astype(np.intp)
        off_x, off_y = x[pieces] - column, y[pieces] - row

        # A key holds the distance above the piece's number, so that the least key names the nearest piece.
        rim, count = 2 * reach, len(self._x)
        nothing = np.iinfo(np.int64).max
        keys = np.full((rows + 2 * rim + 1, columns + 2 * rim + 1), nothing)
        sideways = np.arange(-reach, reach + 1)[:, None]
        for down in range(-reach, reach + 1):
            squares = (sideways - off_x) ** 2 + (down - off_y) ** 2
            node = (row + down + rim) * keys.shape[1] + column + sideways + rim
            near = squares <= (self._reach / self._cell) ** 2
            np.minimum.at(keys.ravel(), node[near], ((squares * 256).astype(np.int64) * count + pieces)[near])
        keys = keys[rim : rim + rows, rim : rim + columns]
        return np.asarray(np.where(keys == nothing, -1, keys % count))

    def _measure(self, index: Indices, x: Values, y: Values, guess: Indices, alternative: Indices) -> Pixels:
        piece = self._settle(x, y, guess)
        ambiguous = np.flatnonzero(alternative - guess > _SAME_STRETCH)
        if len(ambiguous):
            options = piece[ambiguous], self._settle(x[ambiguous], y[ambiguous], alternative[ambiguous])
            first, second = (
                np.hypot(*self._offsets(x[ambiguous], y[ambiguous], option)[1:]) for option in options
            )
            piece[ambiguous] = np.where(first <= second, *options)

        within, beyond, aside = self._offsets(x, y, piece)
        across = np.copysign(np.sqrt(beyond * beyond + aside * aside) + 1e-4, aside)
        cos, sin = self._cos[piece], self._sin[piece]
        return Pixels(
            index,
            along=self._start + (piece.astype(np.float32) + within / self._lengths[piece]) * self._step,
            across=across / self._diameter,
            beyond=beyond / self._diameter,
            turned=self._headings[piece],
            right_x=(beyond * cos - aside * sin) / across,
            right_y=(beyond * sin + aside * cos) / across,
        )

    def _settle(self, x: Values, y: Values, piece: Indices) -> Indices:
        """Moves each guess along the track to the piece that its pixel lies beside."""
        for stride in (2, 1):
            ahead = (x - self._x[piece]) * self._cos[piece] + (y - self._y[piece]) * self._sin[piece]
            moves = np.floor(ahead / self._lengths[piece]).clip(-stride, stride).astype(np.intp)
            piece = (piece + moves).clip(0, len(self._x) - 1)
        return piece

    def _offsets(self, x: Values, y: Values, piece: Indices) -> tuple[Values, Values, Values]:
        """How far each pixel lies within its piece, beyond the piece's ends, and to its side."""
        dx, dy, cos, sin = x - self._x[piece], y - self._y[piece], self._cos[piece], self._sin[piece]
        ahead = dx * cos + dy * sin
        within = np.minimum(np.maximum(ahead, 0), self._lengths[piece])
        return within, ahead - within, dy * cos - dx * sin
