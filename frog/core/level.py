"""What a level is, once it has been read. Defaults and ranges belong to the file format."""

from dataclasses import dataclass
from typing import ClassVar

from frog.core.geometry import Point, Span
from frog.marbles.rules.balls import Color, Power
from frog.marbles.rules.course import Course

Opening = tuple[Color | None, ...]  # Entrance first; None is a gap of one ball.


@dataclass(frozen=True)
class Level:
    mode: ClassVar[str]
    name: str
    author: str
    description: str
    hint: str
    theme: str


@dataclass(frozen=True)
class MarbleLevel(Level):
    frog: Point
    course: Course
    openings: tuple[Opening | None, ...]  # One a track; None leaves it to the mode.
    shots: tuple[Color, ...]
    ball_size: float
    colors: int
    repeat: float


@dataclass(frozen=True)
class Ramp:
    """The values that Classic ends up at, in four stages `every` seconds apart."""

    every: float
    colors: int
    repeat: float
    tick: float


@dataclass(frozen=True)
class ClassicLevel(MarbleLevel):
    mode = "classic"
    tick: float
    ramp: Ramp


@dataclass(frozen=True)
class AdventureLevel(MarbleLevel):
    mode = "adventure"
    difficulty: int
    par: float
    speed: float
    goal: int
    shot_limit: int | None
    powerups: tuple[Power, ...]
    coins: tuple[Point, ...]


@dataclass(frozen=True)
class Stage:
    seconds_left: float
    cat_every: Span
    cat_speed: Span
    bonus_chance: float
    bonus_speed: float
    closed_lanes: frozenset[int]


@dataclass(frozen=True)
class DashLevel(Level):
    mode = "dash"
    duration: float
    food_points: int
    bonus_points: int
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class EndlessLevel(AdventureLevel):
    mode = "endless"
