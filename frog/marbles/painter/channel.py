"""The channel that balls roll in: its bed, its curbs and its direction marks."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np

from frog.content.painter.arrays import Values, ramp
from frog.content.painter.sheet import Sheet, Stamp
from frog.content.themes import Theme
from frog.core.geometry import HEIGHT, WIDTH, Floats
from frog.marbles.painter.ribbon import Pixels, Ribbon
from frog.marbles.painter.strip import Shaper, Strip
from frog.marbles.rules.course import Course
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.track import Track

# In ball diameters.
CURB_OUTER = 0.8
LEAD_IN = 1.0  # The channel begins under the entrance.
_CURB_INNER = 0.54
_CURB_MIDDLE = 0.67
_CHEVRON_SPACING = 1.5
_GROWTH_SPACING = 3.1
_GROWTH_STEP = 0.05
_DANGER_LENGTH = 10.0
_JOIN_STEP = 0.1


def paint_channel(sheet: Sheet, level: MarbleLevel, theme: Theme, seed: int) -> None:
    strip = Strip(sheet, "channel", level.ball_size)
    opens_onto_pad = level.shape.ends_at_frog
    for index, track in enumerate(level.course.tracks):
        ribbon = Ribbon(sheet, track, (-LEAD_IN, track.length), CURB_OUTER + 0.06)
        shape: Shaper = partial(_shape, track.length if opens_onto_pad else math.inf)
        if junction := level.course.junctions.get(index):
            shape = partial(
                _joined, shape, sheet, track, junction.start, _painted_before(level.course, index)
            )
        strip.paint(ribbon.batches(), shape)
        alone_until = junction.start if junction else math.inf
        for stamp in (
            *_chevrons(track, alone_until),
            *_growth(level.course, index, theme, seed, alone_until),
        ):
            sheet.stamp(stamp)
        if opens_onto_pad:
            for stamp in _gateway(track):
                sheet.stamp(stamp)


def _shape(open_end: float, pixels: Pixels, right_is_lit: Values) -> tuple[Values, Values, Values]:
    """The channel is cut square at `open_end`. Any other end is rounded, with the curb running around it."""
    depth, side = np.abs(pixels.across), np.copysign(np.float32(1), pixels.across)
    # Each curb is measured along its own middle, so its stones keep their size around bends and ends.
    fanned = np.arcsin((pixels.beyond / depth).clip(-1, 1))
    distance = pixels.along + _CURB_MIDDLE * (fanned - side * pixels.turned)

    # The curb on the side of the light shades the bed.
    shaded = ramp(pixels.across * right_is_lit, 0.16, 0.4) * ramp(
        depth, _CURB_INNER + 0.02, _CURB_INNER - 0.02
    )
    opacity = np.where(pixels.along > open_end - 0.01, ramp(pixels.beyond, 0.03, 0), 1)
    return distance, 1 - 0.5 * shaded, opacity


def _painted_before(course: Course, index: int) -> Floats:
    """Points along the channels that this one joins and that are already on the sheet."""
    points = [np.zeros((0, 2))]
    for other in (other for other in course.junctions[index].others if other < index):
        track = course.tracks[other]
        back = np.arange(0, track.length - course.junctions[other].start + 1, _JOIN_STEP)
        points.append(track.points(track.length - back))
    return np.vstack(points)


def _joined(
    shape: Shaper,
    sheet: Sheet,
    track: Track,
    start: float,
    others: Floats,
    pixels: Pixels,
    right_is_lit: Values,
) -> tuple[Values, Values, Values]:
    """Each pixel goes to the nearest channel, so beds run together and curbs are mitered."""
    distance, light, opacity = shape(pixels, right_is_lit)
    met = np.flatnonzero(pixels.along > start - 1)
    rows, columns = np.divmod(pixels.index[met], sheet.image.width)
    places = (columns + sheet.left + 0.5 + 1j * (rows + sheet.top + 0.5)) / sheet.scale
    nearest = np.full(len(met), np.inf, np.float32)
    for x, y in others:
        np.minimum(nearest, np.abs(places - complex(x, y)), out=nearest)
    opacity = opacity.astype(np.float32)
    opacity[met] *= ramp(nearest / track.ball_size - np.abs(pixels.across[met]), -0.03, 0)
    return distance, light, opacity


def _chevrons(track: Track, until: float) -> Iterator[Stamp]:
    danger = track.length - min(_DANGER_LENGTH, track.length * 0.3)
    for distance in _in_view(track, _CHEVRON_SPACING).tolist():
        if distance > until + 0.5:
            return
        picture = "chevron-danger" if distance > danger else "chevron"
        yield Stamp(picture, *track.point(distance), 0.25 * track.ball_size, track.heading(distance))


def _growth(course: Course, index: int, theme: Theme, seed: int, until: float) -> Iterator[Stamp]:
    """Tufts at uneven places, which hide that the curb's picture repeats."""
    track = course.tracks[index]
    covers = [cover for cover in course.covers if cover.track == index]
    for distance, random in _tuft_places(track, seed) if theme.curb_growth else ():
        # Near a crossing, a tuft would land in the other channel.
        passes_under = course.hides(index, distance - 0.6) or course.hides(index, distance + 0.6)
        if (
            passes_under
            or distance > until - 0.5
            or any(cover.start <= distance <= cover.end for cover in covers)
        ):
            continue
        size = random.uniform(0.15, 0.25)
        side = random.choice((-1, 1)) * (_CURB_INNER + size)
        x, y = track.beside(distance, side)
        picture = random.choice(theme.curb_growth)
        yield Stamp(picture, x, y, size * track.ball_size, random.uniform(-0.5, 0.5), light=0.85)


def _tuft_places(track: Track, seed: int) -> Iterator[tuple[float, Random]]:
    """One in each square of a grid on the board, so that an edit elsewhere on the track moves none."""
    distances = _in_view(track, _GROWTH_STEP)
    if not len(distances):
        return
    points = track.points(distances) / (_GROWTH_SPACING * track.ball_size)
    squares = np.floor(points).astype(int)
    entries = np.flatnonzero(np.diff(squares, axis=0).any(axis=1)) + 1
    for first, after in pairwise([0, *entries.tolist(), len(squares)]):
        column, row = squares[first].tolist()
        random = Random(seed + 1000 * row + column)
        if (after - first) * _GROWTH_STEP > random.uniform(0, _GROWTH_SPACING):
            yield float(distances[first + int(random.random() * (after - first))]), random


def _gateway(track: Track) -> Iterator[Stamp]:
    size, end = track.ball_size, track.length
    yield Stamp("sill", *track.point(end), 0.16 * size, track.heading(end), height=0.04 * size)
    for side in (-_CURB_MIDDLE, _CURB_MIDDLE):
        yield Stamp("post", *track.beside(end, side), 0.26 * size, height=0.06 * size)


def _in_view(track: Track, spacing: float) -> Floats:
    """Evenly spaced distances that show on the board."""
    distances = np.arange(0.8, track.length - 0.6, spacing, dtype=np.float64)
    if not len(distances):
        return distances
    points = track.points(distances)
    middle = np.array([WIDTH, HEIGHT]) / 2
    shown = (np.abs(points - middle) < middle + track.ball_size).all(axis=1)
    return np.compress(shown, distances)
