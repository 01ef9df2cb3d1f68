"""Coins: now and then one appears on one of the level's spots, and pays if a missile touches it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Spot
from frog.content.levelfile.findings import Finding, warning
from frog.core.events import Bonus, Event, Scored, event_class
from frog.core.game import steps
from frog.core.geometry import HUD_HEIGHT, Point, on_board
from frog.core.state import POINT, WHOLE, Kept, Maybe
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.level import Fixture
from frog.marbles.rules.targets import Target
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField, Sweep
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

COIN_RADIUS = 20
COIN_STEPS = steps(10)
COIN_POINTS = 500
_PEDESTAL_RADIUS = 32
_LEEWAY = 10  # For what lies between two of the shots that are tried.


@event_class
class CoinAppeared(Event):
    kind = "coin_appeared"
    x: float
    y: float


@event_class
class CoinTaken(Event):
    kind = "coin_taken"
    x: float
    y: float


class Coins(Feature):
    id = "coins"
    level_field: ClassVar[LevelField | None] = (
        Annotated[list[Spot], AtMost(50, "coins")],
        Field(default=[], description="Spots [x, y] where a coin may appear."),
    )

    kept = Kept(spot=Maybe(POINT), steps_left=WHOLE)

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        self.spot: Point | None = None
        self.steps_left = steps(random.uniform(8, 16))  # Until the coin goes, or the next one comes.

    def restored(self, _game: object) -> None:
        self.steps_left = min(self.steps_left, COIN_STEPS) if self.spot else self.steps_left

    @classmethod
    def applies_to(cls, level: RollingLevel) -> bool:
        """Always: it draws its first wait from the seed, so without it a seed would give another game."""
        return True

    @classmethod
    def fixtures(cls, level: RollingLevel) -> Iterable[Fixture]:
        return [
            Fixture(at, _PEDESTAL_RADIUS, base="pedestal", sprite="coin") for at in level.features[cls.id]
        ]

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        if not (spots := level.features[cls.id]):
            return
        reached = layout.reaches(spots, COIN_RADIUS + level.ball_size / 2 + _LEEWAY)
        for index, (spot, is_reached) in enumerate(zip(spots, reached, strict=True)):
            if fault := _why_unreachable(level, spot) or ("" if is_reached else "out of every line of fire"):
                yield warning(
                    (cls.id, index), f"the coin at {{at}} can't be hit, as it is {fault}; move it", spot
                )

    @property
    def targets(self) -> Sequence[Target]:
        return [Target(*self.spot, COIN_RADIUS)] if self.spot else []

    def step(self, board: Board) -> Sequence[Event]:
        self.steps_left -= 1
        if self.steps_left or not (spots := self.level.features[self.id]):
            return ()
        if self.spot:
            self._vanish()
            return ()
        self.spot = spot = self.random.choice(spots)
        self.steps_left = COIN_STEPS
        return [CoinAppeared(*spot)]

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        if (spot := self.spot) is None or not sweep.touches(spot, COIN_RADIUS, self.level.ball_size):
            return ()
        self._vanish()
        sweep.stop(spot)
        sweep.missile.prize = self.id
        return [CoinTaken(*spot), Scored(COIN_POINTS, *spot, bonuses=(Bonus("coin"),))]

    def _vanish(self) -> None:
        self.spot, self.steps_left = None, steps(self.random.uniform(12, 22))


def _why_unreachable(level: RollingLevel, spot: Point) -> str | None:
    if not on_board(*spot):
        return "off the board"
    if spot[1] < HUD_HEIGHT:
        return "under the HUD"
    if math.dist(spot, level.frog) < FROG_RADIUS + COIN_RADIUS:
        return "under the frog"
    from_tracks = min(math.dist(spot, track.point(track.nearest(spot))) for track in level.course.tracks)
    return "on a track, among the balls" if from_tracks < level.ball_size / 2 + COIN_RADIUS / 2 else None
