"""Reduces a fine line to a few points that can be edited."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats, runs_of, spline, steps_along

Plane = NDArray[np.complex128]

_SPACING = 5.0
_MOST_SAMPLES = 2500
_MOST_POINTS = 250
_BEND_STEP = 0.75  # Radians between the points of a tight bend.
_ROUNDING_PASSES = 40
_CLOSE_ENOUGH = 6.0  # Pixels.


def resampled(line: Floats, spacing: float) -> Floats:
    travelled = np.concatenate([[0], np.cumsum(steps_along(line))])
    places = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / spacing) + 1))
    return np.column_stack([np.interp(places, travelled, axis) for axis in line.T])


def rounded(line: Floats, radius: float) -> Floats:
    """The line with its corners eased to about this radius, and the rest left alone.

    A point moves only by as much as its bend is too tight, so a turn stops giving way once it is an arc.
    """
    for _ in range(_ROUNDING_PASSES):
        line = _evenly(line, radius / 5)
        for _ in range(10):
            inward = (line[:-2] + line[2:]) / 2 - line[1:-1]
            depth, steps = np.hypot(*inward.T).clip(1e-9), steps_along(line)
            excess = (1 - steps[:-1] * steps[1:] / (2 * radius * depth)).clip(0)
            if excess.max(initial=0) < 0.04:
                return line
            line[1:-1] += 0.8 * inward * excess[:, None]
    return line


def few_points(line: Floats, tolerance: float = _CLOSE_ENOUGH, tight: float = 0) -> list[list[int]]:
    """Points whose smooth curve stays close to the line. Each round adds some where it strays most.

    A bend of about the radius `tight` gets evenly spaced ones, since any others would make it tighter.
    """
    line = _evenly(line, _SPACING)
    kept = [0, len(line) - 1] if len(line) < 3 else [0, len(line) // 2, len(line) - 1]
    kept = _round_the_bends(line, tight) or kept
    while len(kept) < _MOST_POINTS and steps_along(line[kept]).all():
        strays = _strays(line, kept)
        # A new point changes the curve on either side too, so its neighbors wait for the next round.
        worst = [
            place
            for span, (stray, place) in enumerate(strays)
            if stray > tolerance and stray >= max(each for each, _ in strays[max(0, span - 1) : span + 2])
        ]
        if not worst:
            break
        kept = sorted({*kept, *worst})
    return [[round(x), round(y)] for x, y in line[kept]]


def _round_the_bends(line: Floats, tight: float) -> list[int]:
    spacing = steps_along(line).mean()
    turns = np.gradient(np.unwrap(np.angle(np.gradient(on_plane(line)))))
    step = max(2, _BEND_STEP * tight / spacing)
    places = [
        np.linspace(first, last, round((last - first) / step) + 1)
        for first, last in runs_of(np.abs(turns) * tight > 0.7 * spacing)
        if abs(turns[first : last + 1].sum()) > _BEND_STEP
    ]
    inner = [round(place) for bend in places for place in bend if step / 2 < place < len(line) - 1 - step / 2]
    return [0, *inner, len(line) - 1] if 0 < len(inner) < _MOST_POINTS else []


def _strays(line: Floats, kept: list[int]) -> list[tuple[float, int]]:
    """For each span: how far the line gets from its curve, and a point to add."""
    curve, places = on_plane(spline(line[kept])), on_plane(line)
    found, start = [], 0
    for first, last in pairwise(kept):
        end = start + 1 + int(np.argmax(curve[start + 1 :] == places[last]))
        piece, start = curve[start : end + 1], end
        apart = distances_to(places[first : last + 1], piece[:: 1 + len(piece) // 500])
        margin = max(2, (last - first) // 6)
        place = min(max(first + int(apart.argmax()), first + margin), last - margin)
        found.append((float(apart.max()) if last - first >= 4 else 0, place))
    return found


def distances_to(places: Plane, line: Plane) -> Floats:
    """From each place to a fine line, measured across it at its nearest point."""
    nearest = np.abs(places[:, None] - line).argmin(axis=1)
    offsets = (places - line[nearest]) * np.exp(-1j * np.angle(np.gradient(line)))[nearest]
    return np.asarray(np.hypot(offsets.imag, (np.abs(offsets.real) - np.abs(np.diff(line)).max()).clip(0)))


def on_plane(points: Floats) -> Plane:
    """As complex numbers, whose lengths and angles are short to write."""
    return np.asarray(points @ np.array([1, 1j]))


def _evenly(line: Floats, spacing: float) -> Floats:
    return resampled(line, max(spacing, steps_along(line).sum() / _MOST_SAMPLES))
