"""What every marble level has."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from frog.core.geometry import Point
from frog.core.level import Level
from frog.marbles.rules.balls import Color, Marble
from frog.marbles.rules.course import Course

MAX_TRACKS = 4

Opening = tuple[Marble | None, ...]  # Entrance first; None is a gap of one ball.


@dataclass(frozen=True)
class BoardShape:
    """How a mode's boards are laid out, for the painter, the checks, the importers and the editor."""

    most_tracks: int
    ends_at_frog: bool  # Otherwise each track ends in a hole.
    least_tracks: int = 1
    side_panel: int = 0  # The width of the HUD at the right.


class Fixture(NamedTuple):
    """Something that stands on the board, which scenery keeps clear of."""

    at: Point
    radius: float
    base: str  # The theme's picture that is painted there.
    sprite: str  # What a thumbnail shows on it.


@dataclass(frozen=True)
class MarbleLevel(Level):
    shape: ClassVar[BoardShape]
    frog: Point
    course: Course
    openings: tuple[Opening | None, ...]  # One a track; None leaves it to the mode.
    shots: tuple[Color, ...]
    ball_size: float
    palette: tuple[Color, ...]  # The first `colors` of these are dealt.
    colors: int
    repeat: float
    channel: bool = field(default=True, kw_only=True)  # Whether it is drawn.
    fixtures: tuple[Fixture, ...] = field(default=(), kw_only=True)

    @property
    def frogs(self) -> tuple[Point, ...]:
        """Where each player's starts. `frog` is the first."""
        return (self.frog,)
