"""A spiral runs inward, and has the frog in its eye."""

import math

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Floats, steps_along
from frog.marbles.rules.frog import FROG_RADIUS
from frog.tools.importers.strokes import length_of
from frog.tools.thinning import on_plane, resampled

_SAMPLES = 1500
_STEP = 3.0  # Pixels.
_ENDS_TRIED = 60
_FEWEST_TURNS = 1.15
_LAST_SWEEP = 0.9  # Radians, in which a track that ends at the frog turns in toward it.


def winds_in(line: Floats) -> bool:
    """Whether it goes round and round its own end, from well outside it."""
    line = resampled(line, length_of(line) / _SAMPLES)
    if abs(_headings(line)[-1]) < _FEWEST_TURNS * math.tau:
        return False
    away = on_plane(line - eye_of(line))
    turns = abs(np.diff(np.unwrap(np.angle(away))).sum()) / math.tau
    return bool(turns >= _FEWEST_TURNS and _rings_round(line, line[-1]) and not _rings_round(line, line[0]))


def eye_of(line: Floats) -> Floats:
    """The middle of its last turn."""
    turned = np.abs(_headings(line[::-1]))
    last = line[::-1][: int(np.argmax(turned >= min(math.tau, turned.max()))) + 2]
    return np.asarray((last.min(axis=0) + last.max(axis=0)) / 2)


def leaves_room(line: Floats, frog: Floats, ball_size: float, at_the_frog: bool) -> bool:
    line = resampled(line, _STEP)
    away = np.hypot(*(line - frog).T)
    if at_the_frog:
        away = away[: -round(2.5 * ball_size / _STEP)]
    is_clear = bool((away > FROG_RADIUS + 0.6 * ball_size).all())
    return is_clear and (at_the_frog or bool(_may_end(line, frog, ball_size)[-1]))


def ended_short(line: Floats, frog: Floats, ball_size: float, at_the_frog: bool) -> Floats:
    """Without as much of its inner end as is in the way of the frog, and of the creature if there is one."""
    line = resampled(line, _STEP)
    is_clear = np.logical_and.accumulate(np.hypot(*(line - frog).T) >= FROG_RADIUS + 6 + 1.25 * ball_size)
    if not at_the_frog:
        is_clear = _may_end(line[: max(2, is_clear.sum())], frog, ball_size)
    line = line[: np.flatnonzero(is_clear).max(initial=0) + 1]
    if len(line) < 2 or not at_the_frog:
        return line
    before, end = on_plane(line[-2:] - frog)
    part = np.linspace(0, 1, 20)[1:]
    radii = abs(end) + (min(FROG_RADIUS + 8, 2.6 * ball_size) - abs(end)) * part**2
    angles = np.angle(end) + math.copysign(_LAST_SWEEP, np.angle(end / before)) * part
    return np.vstack([line, frog + np.column_stack([np.cos(angles), np.sin(angles)]) * radii[:, None]])


def _may_end(line: Floats, frog: Floats, ball_size: float) -> NDArray[np.bool_]:
    """For each point, whether a creature there would keep off the frog, and off the turn outside it."""
    mouths = on_plane(line - frog)
    bodies = mouths + 1.5 * ball_size * np.exp(1j * np.angle(np.gradient(mouths)))
    is_clear = np.minimum(np.abs(mouths), np.abs(bodies)) > FROG_RADIUS + 12 + 1.3 * ball_size
    for end in np.flatnonzero(is_clear)[::-1][:_ENDS_TRIED].tolist():
        if np.abs(mouths[: end + 1] - bodies[end]).min() > 1.4 * ball_size:
            break
        is_clear[end] = False
    return np.asarray(is_clear)


def _headings(line: Floats) -> Floats:
    """How far it has turned at each step since its first."""
    steps = np.diff(line, axis=0)
    headings = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    return np.asarray(headings - headings[0])


def _rings_round(line: Floats, point: Floats) -> bool:
    """Whether there is some of the line in every direction from the point."""
    away = on_plane(line - point)
    angles = np.sort(np.angle(away[np.abs(away) > 2 * steps_along(line).max()]))
    return len(angles) > 1 and bool(np.diff(angles, append=angles[0] + math.tau).max() < 0.7)
