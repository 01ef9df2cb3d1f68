"""A level of Adventure, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from frog.marbles.rules.level import MAX_TRACKS, BoardShape, MarbleLevel


@dataclass(frozen=True)
class AdventureLevel(MarbleLevel):
    mode = "adventure"
    shape = BoardShape(most_tracks=MAX_TRACKS, ends_at_frog=False)
    difficulty: int
    par: float
    speed: float
    goal: int
    shot_limit: int | None
    powerups: tuple[str, ...]
    features: Mapping[str, Any]  # The value of each feature's level field, by the feature's id.
