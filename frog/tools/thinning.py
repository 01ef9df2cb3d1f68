"""Reduces a fine line to a few points that can be edited."""

import numpy as np

from frog.core.geometry import Floats, spline, steps_along

_SPACING = 8.0
_MOST_SAMPLES = 800
_MOST_POINTS = 60
_CLOSE_ENOUGH = 6.0  # Pixels.


def resampled(line: Floats, spacing: float) -> Floats:
    travelled = np.concatenate([[0], np.cumsum(steps_along(line))])
    places = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / spacing) + 1))
    return np.column_stack([np.interp(places, travelled, axis) for axis in line.T])


def rounded(line: Floats, radius: float) -> Floats:
    """The line with its corners eased to about this radius, and the rest left alone."""
    for _ in range(40):
        line = _evenly(line)
        steps = np.diff(line, axis=0)
        turns = np.abs(np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))))
        sharp = turns > steps_along(line)[1:] / radius
        if not sharp.any():
            break
        near = np.convolve(sharp, np.ones(9))[4:-4, None] > 0
        for _ in range(6):
            line[1:-1] += near * ((line[:-2] + line[2:]) / 2 - line[1:-1]) * 0.6
    return line


def few_points(line: Floats) -> list[list[int]]:
    """Points whose smooth curve stays close to the line. Each round adds one where it strays most."""
    line = _evenly(line)
    kept = [0, len(line) - 1] if len(line) < 3 else [0, len(line) // 2, len(line) - 1]
    while len(kept) < _MOST_POINTS and steps_along(line[kept]).all():
        curve = _evenly(spline(line[kept])).astype(np.float32).view(np.complex64)
        strays = np.abs(line.astype(np.float32).view(np.complex64) - curve.T).min(axis=1)
        worst = int(strays.argmax())
        if strays[worst] < _CLOSE_ENOUGH or worst in kept:
            break
        kept = sorted([*kept, worst])
    return [[round(x), round(y)] for x, y in line[kept]]


def _evenly(line: Floats) -> Floats:
    return resampled(line, max(_SPACING, steps_along(line).sum() / _MOST_SAMPLES))
