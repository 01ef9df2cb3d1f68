"""How much free water there is around each place on the board."""

import numpy as np

from frog.content.painter.arrays import Values
from frog.core.geometry import HEIGHT, WIDTH, Circle, Floats, Point, Span

_CELL = 8
_RIM = 96  # Scenery may stand this far off the board and lean in.
_OFF_THE_TIE = 0.0137  # Or a line at a whole number of pixels could lie just between two nodes.
_PULL = 0.15  # The pixels of radius that a thing gives up to stand one pixel nearer its anchor.
XS: Values = np.arange(-_RIM, WIDTH + _RIM + 1, _CELL, dtype=np.float32)[None, :]
YS: Values = np.arange(-_RIM, HEIGHT + _RIM + 1, _CELL, dtype=np.float32)[:, None]
# How far each node lies from the board's nearest edge, and negative outside it.
INLAND: Values = np.minimum(np.minimum(XS, WIDTH - XS), np.minimum(YS, HEIGHT - YS))


class Clearance:
    """A coarse grid of distances to the nearest obstacle."""

    def __init__(self) -> None:
        self.free: Values = np.full(INLAND.shape, WIDTH, np.float32)

    def at(self, x: float, y: float) -> float:
        row, column = round((y + _RIM) / _CELL), round((x + _RIM) / _CELL)
        inside = 0 <= row < self.free.shape[0] and 0 <= column < self.free.shape[1]
        return float(self.free[row, column]) - _CELL / 2 if inside else 0

    def take(self, x: float, y: float, radius: float, felt: float = 2 * WIDTH) -> None:
        """It is quicker when the distances need to be right only up to `felt`."""
        rows, columns = _around((x, y), radius + felt)
        near = self.free[rows, columns]
        np.minimum(near, np.sqrt((XS[:, columns] - x) ** 2 + (YS[rows] - y) ** 2) - radius, out=near)

    def take_path(self, points: Floats, half_width: float) -> None:
        """Takes as long for any number of points: it measures down the columns, then along the rows."""
        columns, rows = np.rint(_on_grid_lines((points + _RIM) / _CELL + _OFF_THE_TIE)).astype(int).T
        inside = (rows >= 0) & (rows < YS.size) & (columns >= 0) & (columns < XS.size)
        marks = np.full(self.free.shape, np.inf, np.float32)
        marks[rows[inside], columns[inside]] = YS[rows[inside], 0]
        above = YS - np.maximum.accumulate(np.where(np.isinf(marks), -np.inf, marks))
        below = np.minimum.accumulate(marks[::-1])[::-1] - YS
        sideways = (XS - XS.T) ** 2
        squares = np.array([(sideways + row).min(axis=1) for row in np.minimum(above, below) ** 2])
        np.minimum(self.free, np.sqrt(squares) - half_width - _CELL / 2, out=self.free)


def _around(middle: Point, reach: float) -> tuple[slice, slice]:
    """The rows and the columns of a square of the grid."""
    columns, rows = (
        slice(max(0, int((at + _RIM - reach) / _CELL)), max(0, int((at + _RIM + reach) / _CELL) + 1))
        for at in middle
    )
    return rows, columns


def _on_grid_lines(points: Floats) -> Floats:
    """Where a fine line crosses the grid, and its ends. Unlike its points, these don't slide as it grows."""
    steps = np.diff(points, axis=0)
    joined = np.hypot(*steps.T) < 1
    found = [points[~(np.append(joined, False) & np.insert(joined, 0, False))]]
    for axis in (0, 1):
        cells = np.floor(points[:, axis])
        at = np.flatnonzero(joined & (cells[:-1] != cells[1:]))
        share = (np.maximum(cells[at], cells[at + 1]) - points[at, axis]) / steps[at, axis]
        found.append(points[at] + steps[at] * share[:, None])
    return np.vstack(found)


def distances_from(x: float, y: float) -> Values:
    distances: Values = np.sqrt((XS - x) ** 2 + (YS - y) ** 2)
    return distances


def place_near(anchor: Point, reach: float, radius: Span, *free: Values) -> Circle | None:
    """The nearest place with room for the larger radius, or else a roomy one that has it for the smaller.

    The room is the least of the grids given. Nothing further than `reach` from the anchor is looked at.
    """
    rows, columns = _around(anchor, reach)
    room = np.minimum.reduce([grid[rows, columns] for grid in free]).clip(max=radius[1])
    away = np.hypot(XS[:, columns] - anchor[0], YS[rows] - anchor[1])
    scores = np.where((room >= radius[0]) & (away <= reach), room - _PULL * away, -np.inf)
    if not np.isfinite(scores).any():
        return None
    row, column = np.unravel_index(scores.argmax(), scores.shape)
    return float(XS[0, columns][column]), float(YS[rows, 0][row]), float(room[row, column])


def best_place(scores: Values, free: Values) -> Circle | None:
    """The node that scores highest, and the room there. Minus infinity rules a node out."""
    row, column = np.unravel_index(scores.argmax(), scores.shape)
    if np.isneginf(scores[row, column]):
        return None
    return float(XS[0, column]), float(YS[row, 0]), float(free[row, column])
