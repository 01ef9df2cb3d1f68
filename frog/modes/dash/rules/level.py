"""A level of Snack Dash, once it has been read."""

from dataclasses import dataclass

from frog.core.geometry import Span
from frog.core.level import Level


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
