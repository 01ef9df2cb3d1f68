"""Finds the nearest place for a box where it covers nothing."""

import math
from collections.abc import Sequence

import numpy as np

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Floats, Point
from frog.engine.ui.plates import Box

_EDGE = 4  # Kept free round the board, and under the HUD.
_FINEST_STEP, _MOST_STEPS = 4, 110


def touched(boxes: Sequence[Box], obstacles: Floats) -> list[bool]:
    """Whether each lies on any obstacle. `obstacles` has a row like a Box for each."""
    x, y, width, height = np.array(boxes).T[..., None]
    xs, ys, widths, heights = obstacles.T
    overlaps = (np.abs(xs - x) * 2 - widths < width) & (np.abs(ys - y) * 2 - heights < height)
    return list(overlaps.any(axis=1).tolist())


def nearest_place(size: Point, near: Point, reach: float, obstacles: Floats) -> Box | None:
    """On the board and under the HUD, with its edge no further than `reach` from `near`."""
    (width, height), (x, y) = size, near
    xs = _candidates(x, width, reach, _EDGE, WIDTH - _EDGE)
    ys = _candidates(y, height, reach, HUD_HEIGHT + _EDGE, HEIGHT - _EDGE)
    if not (len(xs) and len(ys)):
        return None
    across, down = np.abs(xs - x), np.abs(ys - y)[:, None]
    gaps = np.maximum(0, across - width / 2) ** 2 + np.maximum(0, down - height / 2) ** 2
    # The nearest edge counts most, and the center settles ties.
    costs = gaps + (0.15 * across**2 + 0.15 * down**2)
    costs[_blocked(xs, ys, size, obstacles) | (gaps > reach * reach)] = np.inf
    row, column = divmod(int(costs.argmin()), len(xs))
    return None if costs[row, column] == np.inf else Box(float(xs[column]), float(ys[row]), width, height)


def gap(box: Box, point: Point) -> float:
    """From a point to a box's nearest edge."""
    across, down = abs(point[0] - box.x) - box.width / 2, abs(point[1] - box.y) - box.height / 2
    return math.hypot(max(0, across), max(0, down))


def _candidates(wanted: float, side: float, reach: float, low: float, high: float) -> Floats:
    """Along one axis, the places to try for a box's center. One is `wanted` itself, if it is in range."""
    low, high = (
        max(low + side / 2, wanted - reach - side / 2),
        min(high - side / 2, wanted + reach + side / 2),
    )
    step = max(_FINEST_STEP, (high - low) / _MOST_STEPS)
    return wanted + step * np.arange(math.ceil((low - wanted) / step), (high - wanted) // step + 1)


def _blocked(xs: Floats, ys: Floats, size: Point, obstacles: Floats) -> np.ndarray:
    """Which centers would put the box on an obstacle.

    Each obstacle rules out a rectangle of them. Only its four corners are marked, and two running sums
    fill them all in at once, so a crowd costs little more than one ball.
    """
    x, y, width, height = obstacles.T
    wide, tall = (width + size[0]) / 2, (height + size[1]) / 2
    stride, cells = len(xs) + 1, (len(xs) + 1) * (len(ys) + 1)
    left, right = xs.searchsorted(x - wide), xs.searchsorted(x + wide, "right")
    top, bottom = ys.searchsorted(y - tall) * stride, ys.searchsorted(y + tall, "right") * stride
    marks = np.bincount(np.concatenate([top + left, bottom + right]), minlength=cells)
    marks -= np.bincount(np.concatenate([top + right, bottom + left]), minlength=cells)
    return marks.reshape(-1, stride).cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0
