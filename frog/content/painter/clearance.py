"""How much free water there is around each place on the board."""

import numpy as np

from frog.content.painter.arrays import Values
from frog.core.geometry import HEIGHT, WIDTH, Circle, Floats

_CELL = 8
_RIM = 96  # Scenery may stand this far off the board and lean in.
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

    def take(self, x: float, y: float, radius: float) -> None:
        np.minimum(self.free, distances_from(x, y) - radius, out=self.free)

    def take_path(self, points: Floats, half_width: float) -> None:
        """Takes as long for any number of points: it measures down the columns, then along the rows."""
        columns, rows = np.rint((points + _RIM) / _CELL).astype(int).T
        inside = (rows >= 0) & (rows < YS.size) & (columns >= 0) & (columns < XS.size)
        marks = np.full(self.free.shape, np.inf, np.float32)
        marks[rows[inside], columns[inside]] = YS[rows[inside], 0]
        above = YS - np.maximum.accumulate(np.where(np.isinf(marks), -np.inf, marks))
        below = np.minimum.accumulate(marks[::-1])[::-1] - YS
        sideways = (XS - XS.T) ** 2
        squares = np.array([(sideways + row).min(axis=1) for row in np.minimum(above, below) ** 2])
        np.minimum(self.free, np.sqrt(squares) - half_width - _CELL / 2, out=self.free)


def distances_from(x: float, y: float) -> Values:
    distances: Values = np.sqrt((XS - x) ** 2 + (YS - y) ** 2)
    return distances


def best_place(scores: Values, free: Values) -> Circle | None:
    """The node that scores highest, and the room there. Minus infinity rules a node out."""
    row, column = np.unravel_index(scores.argmax(), scores.shape)
    if np.isneginf(scores[row, column]):
        return None
    return float(XS[0, column]), float(YS[row, 0]), float(free[row, column])
