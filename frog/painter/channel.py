"""The channel that balls roll in: its bed, its curbs and its direction marks."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from frog.painter.canvas import Canvas, Stamp
from frog.painter.ribbon import Pixels, Ribbon, Values, points_on
from frog.painter.strip import Strip, ramp
from frog.painter.theme import Theme
from frog.rules.geometry import HEIGHT, WIDTH
from frog.rules.level import ClassicLevel, MarbleLevel
from frog.rules.track import Track

# In ball diameters.
CURB_OUTER = 0.8
LEAD_IN = 1.0  # The channel begins under the entrance.
_CURB_INNER = 0.54
_CURB_MIDDLE = 0.67
_CHEVRON_SPACING = 1.5
_GROWTH_SPACING = 2.3
_DANGER_LENGTH = 10.0


def paint_channel(canvas: Canvas, level: MarbleLevel, theme: Theme, random: Random) -> None:
    strip = Strip(canvas, "channel", level.ball_size)
    opens_onto_pad = isinstance(level, ClassicLevel)
    for track in level.course.tracks:
        ribbon = Ribbon(canvas, track, (-LEAD_IN, track.length), CURB_OUTER + 0.06)
        strip.paint(ribbon.batches(), partial(_shape, track.length if opens_onto_pad else math.inf))
        for stamp in (*_chevrons(track), *_growth(track, theme, random)):
            canvas.stamp(stamp)
        if opens_onto_pad:
            for side in (-_CURB_MIDDLE, _CURB_MIDDLE):
                x, y = _beside(track, track.length, side)
                canvas.stamp(Stamp("post", x, y, 0.26 * track.ball_size, height=0.06 * track.ball_size))


def _shape(open_end: float, pixels: Pixels, right_is_lit: Values) -> tuple[Values, Values, Values]:
    depth, side = np.abs(pixels.across), np.copysign(np.float32(1), pixels.across)
    # Each curb is measured along its own middle, so its stones keep their size around bends and ends.
    fanned = np.arcsin((pixels.beyond / depth).clip(-1, 1))
    distance = pixels.along + _CURB_MIDDLE * (fanned - side * pixels.turned)

    # The curb on the side of the light shades the bed.
    shaded = ramp(pixels.across * right_is_lit, 0.16, 0.4) * ramp(
        depth, _CURB_INNER + 0.02, _CURB_INNER - 0.02
    )
    past_end = np.where(pixels.along > open_end - 0.01, pixels.beyond, 0)
    opacity = ramp(past_end, 0.45, 0) * (1 - ramp(past_end, 0, 0.05) * ramp(depth, 0.4, _CURB_INNER))
    return distance, 1 - 0.5 * shaded, opacity


def _chevrons(track: Track) -> Iterator[Stamp]:
    danger = track.length - min(_DANGER_LENGTH, track.length * 0.3)
    for distance in _places(track, _CHEVRON_SPACING):
        picture = "chevron-danger" if distance > danger else "chevron"
        yield Stamp(picture, *track.point(distance), 0.25 * track.ball_size, track.heading(distance))


def _growth(track: Track, theme: Theme, random: Random) -> Iterator[Stamp]:
    """Tufts at uneven places, which hide that the curb's picture repeats."""
    for place in _places(track, _GROWTH_SPACING) if theme.curb_growth else ():
        size = random.uniform(0.15, 0.25)
        side = random.choice((-1, 1)) * (_CURB_INNER + size)
        x, y = _beside(track, place - random.uniform(0, _GROWTH_SPACING / 2), side)
        picture = random.choice(theme.curb_growth)
        yield Stamp(picture, x, y, size * track.ball_size, random.uniform(-0.5, 0.5))


def _places(track: Track, spacing: float) -> list[float]:
    """Evenly spaced distances, counted back from the end, that show on the board."""
    distances = np.arange(track.length - 0.9, 0.5, -spacing)
    if not len(distances):
        return []
    points = points_on(track, distances)
    middle = np.array([WIDTH, HEIGHT]) / 2
    shown = (np.abs(points - middle) < middle + track.ball_size).all(axis=1)
    return [float(distance) for distance in distances[shown]]


def _beside(track: Track, distance: float, side: float) -> tuple[float, float]:
    (x, y), heading = track.point(distance), track.heading(distance)
    return x - math.sin(heading) * side * track.ball_size, y + math.cos(heading) * side * track.ball_size
