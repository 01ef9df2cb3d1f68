"""The hooks by which a mechanic joins the game. Each is called on every feature, in the order of FEATURES."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from frog.content.levelfile.findings import Finding
from frog.core.events import Event
from frog.core.geometry import Circle, Point
from frog.marbles.rules.balls import Ball
from frog.marbles.rules.events import Fired
from frog.marbles.rules.level import Fixture
from frog.marbles.rules.missiles import Missile
from frog.marbles.rules.shooter import Frog
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.scoring import Combo

if TYPE_CHECKING:
    from frog.modes.adventure.rules.board import Board


LevelField = tuple[Any, Any]  # A type, and a pydantic Field.


class Sweep(NamedTuple):
    """One straight move of a missile."""

    missile: Missile
    start: Point
    end: Point
    near: Sequence[Ball]  # All that it could touch on the way.


class SpecialShot(NamedTuple):
    missiles: Sequence[Missile]
    event: Fired


class Feature:
    id: ClassVar[str]  # Also the name of its level field.
    # If it has one, its value is in `level.features`.
    level_field: ClassVar[LevelField | None] = None

    def __init__(self, level: AdventureLevel, random: Random) -> None:
        """Every game has every feature. One that the level does not use stays idle."""
        self.level, self.random = level, random

    @classmethod
    def fixtures(cls, value: Any) -> Iterable[Fixture]:
        """What the value of its level field puts on the board."""
        return ()

    @classmethod
    def warnings(cls, level: AdventureLevel) -> Iterator[Finding]:
        return iter(())

    @property
    def targets(self) -> Sequence[Circle]:
        """What a bot should think worth a shot."""
        return ()

    @property
    def has_shot(self) -> bool:
        """Whether `fire` would give one, which keeps a player who is out of balls in the game."""
        return False

    def fire(self, frog: Frog, speed: float) -> SpecialShot | None:
        """Something to fire in place of the loaded ball."""
        return None

    def step(self, board: "Board") -> Sequence[Event]:
        """Once a step, after the chains and the missiles have moved."""
        return ()

    def sweep(self, board: "Board", sweep: Sweep) -> Sequence[Event]:
        """A missile has moved without landing. Setting its `spent` stops it."""
        return ()

    def popped(self, board: "Board", ball: Ball, combo: Combo) -> Sequence[Event]:
        """A ball has been matched or destroyed."""
        return ()

    def chain_pace(self, pace: float) -> float:
        """The chain's speed as a share of the level's, given the earlier features'. Negative is reverse."""
        return pace

    def shot_pace(self, pace: float) -> float:
        return pace


def overriding(features: Iterable[Feature], hook: str) -> list[Feature]:
    """Those that have a hook of their own. Most have few, and some hooks are called at every step."""
    return [feature for feature in features if getattr(type(feature), hook) is not getattr(Feature, hook)]
