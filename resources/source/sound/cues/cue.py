from collections.abc import Callable
from dataclasses import dataclass

from ..synth import Signal


@dataclass(frozen=True)
class Cue:
    render: Callable[[], Signal]
    level_db: float = 0  # Against the common loudness. Lower it for a cue that is heard all the time.
