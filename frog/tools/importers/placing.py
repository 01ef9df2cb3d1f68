"""Where a drawing's lines go on the board, and where the frog sits among them."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Floats
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.level import BoardShape
from frog.tools.importers.strokes import length_of
from frog.tools.thinning import on_plane, resampled

_MARGIN = 48
_FROG_STRIP = 2 * FROG_RADIUS
_GRID = 8


def placements(lines: list[Floats], page: tuple[float, float], shape: BoardShape) -> Iterator[list[Floats]]:
    """The most faithful first: as drawn, if that fills a page of the board's shape; scaled to fill the board;
    and scaled to leave the frog a strip at the bottom."""
    low, high = _bounds(shape)
    if page[1] > 0 and math.isclose(page[0] / page[1], WIDTH / HEIGHT, rel_tol=0.01):
        on_page = [line * WIDTH / page[0] for line in lines]
        is_large = (np.ptp(np.vstack(on_page), axis=0) > (WIDTH / 2, HEIGHT * 0.7)).any()
        if is_large and all(_sits_well(line, low, high) for line in on_page):
            yield on_page
    room_to_end = np.ptp(np.vstack(lines), axis=0).max() / (9 if shape.ends_at_frog else 12)
    everything = np.vstack([*lines, *(_past_the_end(line, room_to_end) for line in lines)])
    corner, extent = everything.min(axis=0), np.ptp(everything, axis=0)
    for far in (high,) if shape.ends_at_frog else (high, high - (0, _FROG_STRIP)):
        scale = ((far - low - 2 * _MARGIN) / np.maximum(extent, 1e-12)).min()
        yield [(line - corner - extent / 2) * scale + (low + far) / 2 for line in lines]


def place_frog(
    lines: list[Floats],
    shape: BoardShape,
    ball_size: float,
    near: Floats | None = None,
    others: Sequence[Floats] = (),
) -> Floats:
    """Clear of the tracks and their holes: near a place, or in the middle, or just past the track's end.

    `others` are a rival's tracks, which it only keeps clear of.
    """
    low, high = _bounds(shape)
    xs, ys = (np.arange(a + FROG_RADIUS, b - FROG_RADIUS + 1, _GRID) for a, b in zip(low, high, strict=True))
    places = (xs + 1j * ys[:, None]).ravel().astype(np.complex64)
    sampled = [resampled(line, max(14, length_of(line) / 500)) for line in (*lines, *others)]
    points = np.vstack(sampled)
    if shape.ends_at_frog:
        target, enough = _past_the_end(lines[0], 1.6 * ball_size), FROG_RADIUS + ball_size / 2 + 4
        from_end = np.abs(places - complex(*lines[0][-1]))
        places = places[from_end <= max(2.8 * ball_size, from_end.min())]
    else:
        target, enough = np.vstack(sampled[: len(lines)]).mean(axis=0) if near is None else near, 125
    if near is not None and not shape.ends_at_frog:
        places = places[np.argsort(np.abs(places - complex(*near)))[:300]]
    clearance = np.abs(places[:, None] - on_plane(points).astype(np.complex64)).min(axis=1)
    for line in () if shape.ends_at_frog else (*lines, *others):
        for part in (line[-1], _past_the_end(line, 1.5 * ball_size)):
            clearance = np.minimum(clearance, np.abs(places - complex(*part)) - 0.7 * ball_size)
    best = places[(np.minimum(clearance, enough) - 0.06 * np.abs(places - complex(*target))).argmax()]
    return np.array([best.real, best.imag], float)


def _bounds(shape: BoardShape) -> tuple[Floats, Floats]:
    return np.array([0, HUD_HEIGHT], float), np.array([WIDTH - shape.side_panel, HEIGHT], float)


def _past_the_end(line: Floats, distance: float) -> Floats:
    """Where the hole's creature, or the frog, will need room."""
    before, end = resampled(line, length_of(line) / 1000)[-2:]
    place: Floats = end + (end - before) * distance / max(math.dist(before, end), 1e-12)
    return place


def _sits_well(line: Floats, low: Floats, high: Floats) -> bool:
    """Only its first stretch, where it comes in, may be outside."""
    points = resampled(line, max(1, length_of(line)) / 200)[20:]
    return len(points) > 0 and bool(((points >= low + 12) & (points <= high - 12)).all())
