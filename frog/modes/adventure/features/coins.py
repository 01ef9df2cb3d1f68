"""Coins: now and then one appears on one of the level's spots, and pays if a missile touches it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Spot
from frog.content.levelfile.findings import Finding, warning
from frog.core.events import Bonus, Event, Scored
from frog.core.game import steps
from frog.core.geometry import HUD_HEIGHT, Circle, Point, clamp, on_board
from frog.marbles.rules.level import Fixture
from frog.marbles.rules.shooter import FROG_RADIUS
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.feature import Feature, LevelField, Sweep
from frog.modes.adventure.rules.level import AdventureLevel

COIN_RADIUS = 20
COIN_STEPS = steps(10)
COIN_POINTS = 500
_PEDESTAL_RADIUS = 32


@dataclass(frozen=True)
class CoinAppeared(Event):
    kind = "coin_appeared"
    x: float
    y: float


@dataclass(frozen=True)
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

    def __init__(self, level: AdventureLevel, random: Random) -> None:
        super().__init__(level, random)
        self.spot: Point | None = None
        self.steps_left = steps(random.uniform(8, 16))  # Until the coin goes, or the next one comes.

    @classmethod
    def fixtures(cls, value: list[Point]) -> Iterable[Fixture]:
        return [Fixture(spot, _PEDESTAL_RADIUS, base="pedestal", sprite="coin") for spot in value]

    @classmethod
    def warnings(cls, level: AdventureLevel) -> Iterator[Finding]:
        for index, spot in enumerate(level.features[cls.id]):
            if fault := _why_unreachable(level, spot):
                yield warning(
                    (cls.id, index), f"the coin at {{at}} can't be hit, as it is {fault}; move it", spot
                )

    @property
    def targets(self) -> Sequence[Circle]:
        return [(*self.spot, COIN_RADIUS)] if self.spot else []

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
        spot, reach = self.spot, self.level.ball_size / 2 + COIN_RADIUS
        if spot is None or _distance_to_line(spot, sweep.start, sweep.end) > reach:
            return ()
        self._vanish()
        sweep.missile.spent = True
        return [CoinTaken(*spot), Scored(COIN_POINTS, *spot, bonuses=(Bonus("coin"),))]

    def _vanish(self) -> None:
        self.spot, self.steps_left = None, steps(self.random.uniform(12, 22))


def _why_unreachable(level: AdventureLevel, spot: Point) -> str | None:
    if not on_board(*spot):
        return "off the board"
    if spot[1] < HUD_HEIGHT:
        return "under the HUD"
    if math.dist(spot, level.frog) < FROG_RADIUS + COIN_RADIUS:
        return "under the frog"
    from_tracks = min(math.dist(spot, track.point(track.nearest(spot))) for track in level.course.tracks)
    return "on a track, among the balls" if from_tracks < level.ball_size / 2 + COIN_RADIUS / 2 else None


def _distance_to_line(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    part = clamp(((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy))
    return math.dist(point, (start[0] + dx * part, start[1] + dy * part))
