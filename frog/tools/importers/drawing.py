"""What is read from a drawing, and how its author wants it taken."""

from collections.abc import Callable
from dataclasses import dataclass

from frog.content.levelfile.model import MAX_POINTS
from frog.core.geometry import Floats

TOO_MANY_POINTS = f"this drawing is over the limit of {MAX_POINTS:,} points; simplify it"


@dataclass(frozen=True)
class Drawing:
    lines: list[Floats]
    page: tuple[float, float]
    is_listed: bool = False  # Each line was listed as a track, so none is decoration or a stray stroke.


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    reverse: bool = False
    ball_size: float | None = None
    lines: tuple[int, ...] = ()  # By their numbers. With none, the longest are taken.
    tell: Callable[[str], None] = lambda _note: None  # Hears what was left out or changed.
