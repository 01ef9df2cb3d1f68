"""From lines of any size to tracks on the board, with a place for the frog."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from frog.content.levelfile.model import MAX_POINTS, MAX_TRACK_PIXELS
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Floats, spline, steps_along
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.frog import FROG_RADIUS
from frog.tools.thinning import few_points, resampled, rounded

TOO_MANY_POINTS = f"this drawing is over the limit of {MAX_POINTS:,} points; simplify it"
_LARGEST_COORDINATE = 1e9
_MINOR = 0.25  # A line under this share of the longest is taken for decoration.
_MARGIN = 70
_LARGE_BALL = 54  # For a track that ends at the frog, which is shorter.


@dataclass(frozen=True)
class Drawing:
    lines: list[Floats]
    page: tuple[float, float]
    decorated: bool = True  # Whether its short lines may be something other than tracks.


def fit(drawing: Drawing, model: type[MarbleFile]) -> dict[str, Any]:
    """Raises ValueError."""
    shape = model.shape
    size = _LARGE_BALL if shape.ends_at_frog else USUAL_BALL
    low = np.array([0, HUD_HEIGHT], float)
    high = np.array([WIDTH - shape.side_panel, HEIGHT], float)
    lines = _placed(_chosen(drawing, shape.most_tracks), drawing.page, low, high)
    if max(steps_along(line).sum() for line in lines) > MAX_TRACK_PIXELS:
        raise ValueError(f"on the board this line is over the limit of {MAX_TRACK_PIXELS:,} px; simplify it")
    tracks = [few_points(rounded(line, 1.3 * size)) for line in lines]
    frog = _place_frog([spline(np.array(track, float)) for track in tracks], low, high, shape.ends_at_frog)
    fields = {"ball_size": size, "frog": frog, "tracks": [{"points": track} for track in tracks]}
    shortest = min(float(steps_along(line).sum()) for line in lines) / size
    speed = round(min(1.2, shortest / 50) / len(lines) ** 0.5, 2)
    return {"speed": speed, **fields} if "speed" in model.model_fields else fields


def _chosen(drawing: Drawing, most: int) -> list[Floats]:
    """The longest open lines, in the order drawn; failing those, the longest loop, cut open."""
    lines = drawing.lines
    if not all((np.abs(line) < _LARGEST_COORDINATE).all() for line in lines):
        raise ValueError(f"this drawing has a coordinate beyond the limit of {_LARGEST_COORDINATE:.0e}")
    measured = [(steps_along(line).sum(), line) for line in lines if len(line) > 1]
    measured = [(length, line) for length, line in measured if length > 1e-9]
    if not measured:
        raise ValueError("there is no visible line here; draw the track as one path or polyline")
    open_lines = [(length, line) for length, line in measured if math.dist(line[0], line[-1]) > length / 500]
    if not open_lines:
        length, loop = max(measured, key=lambda entry: entry[0])
        return [resampled(loop, length / 1000)[:850]]
    lengths = sorted((length for length, _ in open_lines), reverse=True)[:most]
    least = max(lengths[-1], _MINOR * lengths[0] if drawing.decorated else 0)
    return [line for length, line in open_lines if length >= least][:most]


def _placed(lines: list[Floats], page: tuple[float, float], low: Floats, high: Floats) -> list[Floats]:
    """What was drawn to fill a page of the board's shape stays put. Anything else is scaled and centered."""
    if page[1] > 0 and math.isclose(page[0] / page[1], WIDTH / HEIGHT, rel_tol=0.01):
        on_page = [line * WIDTH / page[0] for line in lines]
        if (
            all(_sits_well(line, low, high) for line in on_page)
            and np.ptp(np.vstack(on_page)[:, 0]) > WIDTH / 2
        ):
            return on_page
    everything = np.vstack(
        [*lines, *(_past_the_end(line, np.ptp(np.vstack(lines), axis=0).max() / 14) for line in lines)]
    )
    corner, extent = everything.min(axis=0), np.ptp(everything, axis=0)
    scale = ((high - low - 2 * _MARGIN) / np.maximum(extent, 1e-12)).min()
    return [(line - corner - extent / 2) * scale + (low + high) / 2 for line in lines]


def _past_the_end(line: Floats, distance: float) -> Floats:
    """Where the hole's creature, or the frog, will need room."""
    before, end = resampled(line, steps_along(line).sum() / 200)[-2:]
    place: Floats = end + (end - before) * distance / max(math.dist(before, end), 1e-12)
    return place


def _sits_well(line: Floats, low: Floats, high: Floats) -> bool:
    """Only its first stretch, where it comes in, may be outside."""
    points = resampled(line, max(1, steps_along(line).sum()) / 200)[20:]
    return len(points) > 0 and bool(((points >= low + 20) & (points <= high - 20)).all())


def _place_frog(curves: list[Floats], low: Floats, high: Floats, at_the_end: bool) -> list[int]:
    """Clear of the tracks and their holes: in the middle, or just past the track's end."""
    xs, ys = (np.arange(a + FROG_RADIUS, b - FROG_RADIUS, 10) for a, b in zip(low, high, strict=True))
    places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    points = np.vstack([curve[:: max(4, len(curve) // 150)] for curve in curves])
    beyond = np.array([_past_the_end(curve, 85) for curve in curves])
    if at_the_end:
        places = places[np.hypot(*(places - curves[0][-1]).T) < 2.6 * _LARGE_BALL]
    else:
        points = np.vstack([points, beyond])
    clearance = np.linalg.norm(places[:, None].astype(np.float32) - points.astype(np.float32), axis=2).min(
        axis=1
    )
    target, enough = (beyond[0], 88) if at_the_end else (points.mean(axis=0), 150)
    x, y = places[(np.minimum(clearance, enough) - 0.06 * np.hypot(*(places - target).T)).argmax()]
    return [round(x), round(y)]
