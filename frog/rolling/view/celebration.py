"""A win sends bursts down the track that was never used."""

from collections.abc import Sequence

from frog.core.geometry import clamp
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.track import Track
from frog.marbles.view.colors import bright

FIREWORKS_SECONDS = 1.5
_BURSTS = 22


class Celebration:
    def __init__(self, effects: Effects, used: Sequence[tuple[Track, float]]) -> None:
        """`used` is each track, and how far along it the chain came."""
        self._effects, self._used = effects, used
        self._time, self._bursts = 0.0, 0

    def update(self, seconds: float) -> None:
        self._time += seconds
        while self._bursts < _BURSTS * clamp(self._time / FIREWORKS_SECONDS):
            self._bursts += 1
            color = bright(COLORS[self._bursts % 5])
            for track, farthest in self._used:
                start = min(farthest, track.length / 2)
                x, y = track.point(start + (track.length - start) * self._bursts / _BURSTS)
                for spray in (FLASH, RING, STARS, TWINKLES):
                    self._effects.emit(spray, x, y, color, 1.2)
