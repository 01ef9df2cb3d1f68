"""resources/map.json: the ways that a trail winds through a place, and what each theme builds beside it."""

from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from frog.core.geometry import Point, Rgb
from frog.system.paths import RESOURCES


@dataclass(frozen=True)
class Route:
    # From the left edge to the right, both at the chart's `crossing`. The first stop is on the second
    # point, and the last stop on the last but one.
    points: tuple[Point, ...]
    landmark: Point
    lair: Point  # Where a boss waits.


@dataclass(frozen=True)
class Light:
    at: Point  # From the landmark's middle.
    size: float
    color: Rgb


@dataclass(frozen=True)
class Style:
    landmark: str  # A sprite.
    paving: tuple[str, ...]  # Sprites that are laid across the trail.
    pitch: float  # Pixels from one of them to the next.
    lights: tuple[Light, ...] = ()
    smoke: Light | None = None
    sparkles: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Chart:
    crossing: float  # How far down the trail passes from one place into the next.
    routes: tuple[Route, ...]  # Places take them in turn.
    styles: dict[str, Style]  # By theme. A theme that has none takes the first.

    def style(self, theme: str) -> Style:
        return self.styles.get(theme) or next(iter(self.styles.values()))


@cache
def chart() -> Chart:
    return TypeAdapter(Chart).validate_json((RESOURCES / "map.json").read_bytes())


def landmark_icon(theme: str) -> str:
    """The small sprite that stands for a theme."""
    return f"{chart().style(theme).landmark}-icon"
