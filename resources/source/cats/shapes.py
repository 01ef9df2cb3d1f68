"""Outlines for SVG paths. A point is a complex number, so turning one is a multiplication."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

Warp = Callable[[complex], complex]
_PAIR = re.compile(r"(-?[\d.]+),(-?[\d.]+)")


def points(text: str) -> list[complex]:
    return [complex(float(x), float(y)) for x, y in _PAIR.findall(text)]


def written(*places: complex) -> str:
    return " ".join(f"{place.real:.2f},{place.imag:.2f}" for place in places)


def warped(markup: str, warp: Warp) -> str:
    """Moves every `x,y` in it."""
    return _PAIR.sub(lambda pair: written(warp(points(pair[0])[0])), markup)


def both_sides(half: str) -> str:
    """An upright shape from its right half: a start, then the control and the end of each curve."""
    right = points(half)
    whole = [*right, *(-place.conjugate() for place in reversed(right[:-1]))]
    return f"M{written(whole[0])}Q{written(*whole[1:])}Z"


def rounded(corners: Sequence[complex]) -> str:
    """A smooth closed shape just inside a polygon."""
    curves = (written(one, (one + other) / 2) for one, other in pairwise([*corners, corners[0]]))
    return f"M{written((corners[-1] + corners[0]) / 2)}Q{' '.join(curves)}Z"


def shaggy(corners: Sequence[complex], sweep: complex) -> str:
    """A tuft on each side of a clockwise polygon, blown the way of `sweep`."""
    tufts = []
    for one, other in pairwise([*corners, corners[0]]):
        middle, out = (one + other) / 2, (other - one) * -0.3j
        tip = middle + out + sweep
        tufts.append(written(one + out * 1.1, tip, other + out * 0.7, other))
    return f"M{written(corners[0])}Q{' '.join(tufts)}Z"


def around(spine: Sequence[complex], widths: Sequence[float]) -> list[complex]:
    """The clockwise polygon of a limb or a tail. `widths` are spread evenly along it."""
    line = np.array(spine)
    ahead = np.gradient(line)
    spread = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)
    ahead *= spread / 2 / abs(ahead)
    left, right = line - 1j * ahead, line + 1j * ahead
    return [line[0] - ahead[0], *left, line[-1] + 1.3 * ahead[-1], *right[::-1]]
