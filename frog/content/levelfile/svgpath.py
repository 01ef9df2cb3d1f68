"""SVG path data as a polyline."""

import math
import re
from typing import Any

import numpy as np

from frog.content.levelfile.fields import MAX_COORDINATE
from frog.content.levelfile.findings import quoted
from frog.content.levelfile.model import MAX_POINTS, MAX_TRACK_PIXELS
from frog.core.geometry import Floats

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_COMMANDS = "MmLlHhVvCcSsQqTtAaZz"
_COMMAND = re.compile(f"[{_COMMANDS}]")
_ARCS = re.compile(r"[Aa][^A-DF-Za-df-z]*")
_ARC_WEIGHT = 20  # An arc takes that much longer to work out than a point.
_PIXELS_A_SAMPLE = 3
_MOST_SAMPLES = 100_000
_LONGEST_OUTLINE = 4 * MAX_TRACK_PIXELS  # No curve is under a quarter as long as its outline.
_EXAMPLE = '"M 0 200 C 400 120 800 280 1180 200"'


def weight(data: str) -> int:
    """About how many points the data has. It stops counting soon after the limit."""
    most = 2 * MAX_POINTS + 2
    numbers, commands = (pattern.subn("", data, count=most)[1] for pattern in (_NUMBER, _COMMAND))
    if max(numbers, commands) == most:
        return most
    in_arcs = sum(len(_NUMBER.findall(arcs)) for arcs in _ARCS.findall(data))
    return max((numbers - in_arcs) // 2 + in_arcs * _ARC_WEIGHT // 7, commands - 1)


def trace(data: str) -> Floats:
    """Raises ValueError with a message that follows the field's name."""
    import svgelements  # Slow to import, and most levels use points.

    data = data.strip()
    if weight(data) > MAX_POINTS:
        raise ValueError(
            f"is over the limit of {MAX_POINTS:,} points (an arc counts as {_ARC_WEIGHT}); simplify it"
        )
    letters = re.sub(r"[\s,]", "", _NUMBER.sub(" ", data))
    if not data.startswith(("M", "m")):
        raise ValueError(f'must be the "d" of an SVG path, which starts with M, as in {_EXAMPLE}')
    if strange := letters.strip(_COMMANDS):
        raise ValueError(f"has {quoted(strange[0])}, which is no SVG path command; write it like {_EXAMPLE}")
    try:
        segments = list(svgelements.Path(data))
        pieces = [segment for segment in segments if not isinstance(segment, svgelements.Move)]
        ends = np.array([[*piece.start, *piece.end] for piece in pieces], dtype=float).reshape(-1, 4)
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        raise ValueError(
            f"has a command with too few or too many numbers; write it like {_EXAMPLE}"
        ) from None
    if not pieces:
        raise ValueError(f"draws nothing; add a line or a curve after the M, as in {_EXAMPLE}")
    if not np.allclose(ends[1:, :2], ends[:-1, 2:], rtol=0, atol=1):
        raise ValueError("is in several pieces; join them into one, with a single M")
    return _sample(pieces)


def _sample(pieces: list[Any]) -> Floats:
    """Points along svgelements segments that follow on from each other."""
    outlines = [_outline(piece) for piece in pieces]
    if not all(abs(value) <= MAX_COORDINATE for outline in outlines for point in outline for value in point):
        raise ValueError(f"goes beyond the limit of ±{MAX_COORDINATE:,}; the board is 1280 by 720")
    lengths = [sum(map(math.dist, outline, outline[1:])) for outline in outlines]
    if sum(lengths) > _LONGEST_OUTLINE:
        raise ValueError(f"is longer than the limit of {MAX_TRACK_PIXELS:,} px; shorten it")
    spacing = max(_PIXELS_A_SAMPLE, sum(lengths) / _MOST_SAMPLES)
    points = [outlines[0][0]]
    for piece, outline, length in zip(pieces, outlines, lengths, strict=True):
        if len(outline) > 2 and length > spacing:
            points += np.array(piece.npoint(np.linspace(0, 1, int(length / spacing) + 2)[1:-1])).tolist()
        points.append(outline[-1])
    return np.array(points, dtype=float)


def _outline(piece: Any) -> list[tuple[float, float]]:
    """A few points that are about as far apart as the piece is long: two if it is straight."""
    if hasattr(piece, "sweep"):
        corners = [piece.point(part / 4) for part in range(5)]
    else:
        corners = [piece[index] for index in range(len(piece))]
    return [(float(corner.x), float(corner.y)) for corner in corners]
