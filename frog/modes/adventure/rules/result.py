"""What a win is worth."""

from dataclasses import dataclass

_POINTS_PER_UNUSED_DIAMETER = 10
_POINTS_PER_SECOND_UNDER_PAR = 10


@dataclass(frozen=True)
class Result:
    """How well a level was won."""

    seconds: float
    par: float
    unused_track: float  # Diameters that no ball ever reached.
    kept_back: bool  # Whether every chain stayed out of the last stretch.

    @property
    def track_bonus(self) -> int:
        return _POINTS_PER_UNUSED_DIAMETER * int(self.unused_track)

    @property
    def time_bonus(self) -> int:
        return _POINTS_PER_SECOND_UNDER_PAR * max(0, int(self.par) - int(self.seconds))

    @property
    def beat_par(self) -> bool:
        return self.seconds < self.par

    @property
    def stars(self) -> int:
        return 1 + self.beat_par + self.kept_back
