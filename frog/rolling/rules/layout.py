"""Where the frog can stand on a level, and what its shots rebound from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import ROUNDING, Point
from frog.marbles.rules.barriers import MOST_REBOUNDS, Barriers
from frog.marbles.rules.frog import FROG_RADIUS, Mount
from frog.marbles.rules.missiles import Leg

_POSES = 240  # A degree and a half apart, or a few pixels along a rail.


class Layout(NamedTuple):
    mount: Mount
    barriers: Barriers

    def flights(self, girth: float = 1, rebounds: int = MOST_REBOUNDS) -> Iterator[list[Leg]]:
        """A close sample of every shot that the frog could make, were there no balls."""
        for place, angle in self.mount.poses(_POSES):
            yield self.barriers.flight(place, angle, FROG_RADIUS, girth, rebounds)

    def reaches(self, points: Sequence[Point], radius: float) -> NDArray[np.bool_]:
        """For each point, whether the middle of some shot passes within `radius` of it."""
        lines = np.array([leg.line for legs in self.flights() for leg in legs]) @ (1, 1j)
        starts, spans = lines[:, :1], lines[:, 1:] - lines[:, :1]
        offsets = np.array(points) @ (1, 1j) - starts
        parts = ((offsets * spans.conj()).real / np.maximum(np.abs(spans) ** 2, ROUNDING)).clip(0, 1)
        return np.asarray((np.abs(offsets - parts * spans) <= radius).any(axis=0))
