"""The hooks by which a mechanic joins the game. Each is called on its features in the order of FEATURES."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from frog.content.levelfile.findings import Finding
from frog.core.events import Event
from frog.core.geometry import Point, distance_to_line, nearest_on_line
from frog.marbles.rules.balls import Ball, Color, Marble
from frog.marbles.rules.barriers import Barrier, Barriers
from frog.marbles.rules.frog import Frog, Mount
from frog.marbles.rules.level import Fixture
from frog.marbles.rules.missiles import Leg, Missile, Shot
from frog.marbles.rules.targets import Target
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import Combo

if TYPE_CHECKING:
    from frog.rolling.rules.board import Board

LevelField = tuple[Any, Any]  # A type, and a pydantic Field.


class Sweep(NamedTuple):
    """One straight move of a missile."""

    missile: Missile
    start: Point
    end: Point
    flown: float  # At the start.
    near: Sequence[Ball]  # All that it could touch on the way.

    def touches(self, center: Point, radius: float, ball_size: float) -> bool:
        return distance_to_line(center, self.start, self.end) <= radius + self.missile.girth * ball_size / 2

    def stop(self, near: Point) -> None:
        """End the missile's flight, at the place on this move that is nearest to a point."""
        self.missile.spent = True
        self.missile.flown = self.flown + math.dist(self.start, nearest_on_line(near, self.start, self.end))


class SpecialShot(NamedTuple):
    missiles: Sequence[Missile]
    event: Event


@dataclass
class Pop:
    """A run that has matched, and is about to go."""

    balls: list[Ball]  # A feature spares one by taking it out.
    combo: Combo
    is_shots_own: bool  # Otherwise a gap closed on it.
    broken: dict[str, list[Ball]] = field(default_factory=dict)  # Others that go with it, by a feature's id.


class Feature:
    id: ClassVar[str]  # Also the name of its level field.
    # If it has one, its value is in `level.features`.
    level_field: ClassVar[LevelField | None] = None
    is_shared: ClassVar[bool] = False  # All the players meet the same one, so it is drawn once.

    def __init__(self, level: RollingLevel, random: Random) -> None:
        self.level, self.random = level, random

    # What it makes of a level.

    @classmethod
    def applies_to(cls, level: RollingLevel) -> bool:
        """None of the other hooks is called for a level that it does not apply to."""
        return not cls.level_field or bool(level.features[cls.id])

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        return iter(())

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        return iter(())

    @classmethod
    def fixtures(cls, level: RollingLevel) -> Iterable[Fixture]:
        return ()

    @classmethod
    def barriers(cls, level: RollingLevel) -> Iterable[Barrier]:
        return ()

    @classmethod
    def mount(cls, level: RollingLevel) -> Mount | None:
        return None

    @classmethod
    def deal(cls, level: RollingLevel, random: Random, color: Color) -> Marble | None:
        """Something to enter a chain in place of a plain ball of this color."""
        return None

    # What the game and the bots ask of it.

    @property
    def targets(self) -> Sequence[Target]:
        return ()

    @property
    def prized(self) -> Sequence[Ball]:
        """Balls that it has marked as worth popping."""
        return ()

    @property
    def is_busy(self) -> bool:
        """While it is, the frog can't fire and the game can't end."""
        return False

    def has_shot(self, board: "Board") -> bool:
        """Whether it leaves a player who is out of balls something to do."""
        return False

    def chain_pace(self, pace: float) -> float:
        """The chain's speed as a share of the level's, given the earlier features'. Negative is reverse."""
        return pace

    def shot_pace(self, pace: float) -> float:
        return pace

    # What it is told.

    def fire(self, frog: Frog, speed: float) -> SpecialShot | None:
        """Something to fire in place of the loaded ball."""
        return None

    def lick(self, board: "Board") -> SpecialShot | None:
        return None

    def launched(self, shot: Shot) -> None:
        """The loaded ball has been fired."""

    def step(self, board: "Board") -> Sequence[Event]:
        """Once a step, after the chains and the missiles have moved."""
        return ()

    def sweep(self, board: "Board", sweep: Sweep) -> Sequence[Event]:
        """A missile has moved without landing."""
        return ()

    def cut_short(self, legs: Sequence[Leg]) -> Sequence[Leg]:
        """For the guides: as much of a flight as `sweep` would let a missile fly."""
        return legs

    def landed(self, board: "Board", shot: Shot, ball: Ball) -> Sequence[Event]:
        """A shot has become a ball of a chain, and will match once it is in place."""
        return ()

    def popping(self, board: "Board", pop: Pop) -> Sequence[Event]:
        return ()

    def popped(self, board: "Board", ball: Ball, combo: Combo) -> Sequence[Event]:
        """A ball has been matched, destroyed or plucked."""
        return ()


FeatureT = TypeVar("FeatureT", bound=Feature)


def features_of(level: RollingLevel) -> list[type[Feature]]:
    return [feature for feature in level.mechanics if feature.applies_to(level)]


def layout_of(level: RollingLevel) -> Layout:
    features = features_of(level)
    mount = next(filter(None, (feature.mount(level) for feature in features)), Mount(level.frog))
    barriers = (barrier for feature in features for barrier in feature.barriers(level))
    return Layout(mount, Barriers(barriers, level.ball_size))


def overriding(features: Iterable[Feature], hook: str) -> list[Feature]:
    """Those that have a hook of their own. Most have few, and some hooks are called at every step."""
    return [feature for feature in features if getattr(type(feature), hook) is not getattr(Feature, hook)]
