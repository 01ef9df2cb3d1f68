"""What every boss does: it enters, moves along its path, takes hits, and winds up its attacks."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import STEP, steps
from frog.core.geometry import HEIGHT, ROUNDING, WIDTH, Point, between
from frog.core.skill import Skill
from frog.core.state import (
    COUNT,
    FLAG,
    PIXELS,
    POINT,
    WHOLE,
    Capped,
    Kept,
    ListOf,
    Number,
    Record,
    Shared,
    Whole,
)
from frog.marbles.rules.missiles import Missile
from frog.marbles.rules.targets import Role, Target
from frog.modes.adventure.features.boss.events import BossMoved
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.rules.board import Board
from frog.rolling.rules.level import RollingLevel

HITS_PER_HEART = 4
ENTRANCE_STEPS = steps(2.4)
RECOVERY_STEPS = steps(1.6)  # After a lost heart. One open gap would otherwise end the whole fight.
_RECOVERY_PACE = 3
_FIRST_REST = 4.0
_PATIENCE_ON_EASY = 2
_ACROSS, _DOWN = Number(0, WIDTH), Number(0, HEIGHT)
TIMER = Capped(steps(60))  # How any of a boss's short waits is kept.

PerPhase = tuple[float, float, float]  # Whole, hurt, and nearly beaten.


@dataclass(eq=False)
class Part:
    """Something of a boss's that stops missiles until it is broken."""

    x: float
    y: float
    radius: float
    hits_left: int = 1

    kept = Kept(x=_ACROSS, y=_DOWN, radius=Number(1, 200), hits_left=Whole(0, 20))


BOSS_PART = Shared("boss_parts", Record(lambda: Part(0, 0, 1)))


class Boss:
    kind: ClassVar[str]
    own_attacks: ClassVar[tuple[str, ...]]
    radius: ClassVar[float] = 52
    reach: ClassVar[float] = 0  # How far toward the frog its attacks start from.
    speeds: ClassVar[PerPhase]  # Pixels a second.
    rests: ClassVar[PerPhase] = 8, 6.5, 5  # Seconds between attacks.
    volleys: ClassVar[tuple[int, int, int]] = 1, 1, 2  # Attacks in a row.

    kept = Kept(
        hits_left=COUNT,
        age=COUNT,
        recovering=Capped(RECOVERY_STEPS),
        is_winding_up=FLAG,
        parts=ListOf(BOSS_PART, most=100),
        place=PIXELS,
        bound_for=PIXELS,
        x=_ACROSS,
        y=_DOWN,
        last_x=_ACROSS,
        last_y=_DOWN,
        quarry=POINT,
        rest=WHOLE.at("_rest"),
        thrown=COUNT.at("_thrown"),
    )

    def __init__(self, patrol: Patrol, hearts: int, level: RollingLevel, random: Random) -> None:
        self.patrol, self.hearts, self.level, self.random = patrol, hearts, level, random
        self.hits_left = hearts * HITS_PER_HEART
        self.age = 0  # Steps.
        self.recovering = 0  # Steps left.
        self.is_winding_up = False
        self.parts: list[Part] = []
        self.place = self.bound_for = patrol.length / 2
        self.x, self.y = self.last_x, self.last_y = patrol.point(self.place)
        self.quarry: Point = level.frog  # Where the frog is.
        self._rest, self._thrown = steps(_FIRST_REST), 0

    def restored(self, game: object) -> None:
        self.hits_left = min(self.hits_left, self.hearts * HITS_PER_HEART)
        self.place, self.bound_for = self.patrol.within(self.place), self.patrol.within(self.bound_for)

    @classmethod
    def must_reach(cls, patrol: Patrol, level: RollingLevel) -> list[list[Point]]:
        """It can be beaten if shots can get to a place of each list."""
        return [[patrol.point(place) for place in patrol.spread(40)]]

    @property
    def health(self) -> float:
        return self.hits_left / (self.hearts * HITS_PER_HEART)

    @property
    def hearts_left(self) -> int:
        return math.ceil(self.hits_left / HITS_PER_HEART)

    @property
    def phase(self) -> int:
        """0, 1 or 2. It changes only as a heart goes, and the last of several hearts is always 2."""
        lost = self.hearts - self.hearts_left
        return min(2, round(2 * lost / max(1, self.hearts - 1) + ROUNDING))

    @property
    def patience(self) -> float:
        """What its rests, and the time for which its guard is down, are multiplied by."""
        return _PATIENCE_ON_EASY if self.level.skill is Skill.EASY else 1

    @property
    def is_ready(self) -> bool:
        """Whether it is in the fight: neither entering, nor recovering, nor beaten."""
        return self.age >= ENTRANCE_STEPS and not self.recovering and self.hits_left > 0

    @property
    def is_in_reach(self) -> bool:
        """Otherwise missiles pass it by."""
        return self.is_ready

    @property
    def can_attack(self) -> bool:
        return self.is_in_reach

    @property
    def speed(self) -> float:
        """Pixels a second, when it moves."""
        return self.speeds[self.phase] * (_RECOVERY_PACE if self.recovering else 1)

    @property
    def velocity(self) -> Point:
        return (self.x - self.last_x) / STEP, (self.y - self.last_y) / STEP

    @property
    def muzzle(self) -> Point:
        """Where its attacks start."""
        here = self.x, self.y
        return between(here, self.quarry, min(0.5, self.reach / max(1, math.dist(here, self.quarry))))

    @property
    def guards(self) -> list[Part]:
        """The parts that stop missiles now."""
        return [part for part in self.parts if part.hits_left and self.hits_left]

    @property
    def targets(self) -> list[Target]:
        return [*(Target(part.x, part.y, part.radius, Role.GUARD) for part in self.guards), self._as_target()]

    def is_hurt_by(self, missile: Missile) -> bool:
        """Of one that has touched it."""
        return True

    def step(self, board: Board) -> Sequence[Event]:
        self.age += 1
        self.last_x, self.last_y = self.x, self.y
        self.quarry = board.shooter.frog.x, board.shooter.frog.y
        self.recovering = max(0, self.recovering - 1)
        return self._act(board) if self.age >= ENTRANCE_STEPS else ()

    def is_due_to_attack(self) -> bool:
        """Asked once a step, when it is not winding up already."""
        self._rest -= self.is_ready
        return self._rest <= 0 and self.can_attack

    def wind_up(self) -> Sequence[Event]:
        self.is_winding_up = True
        return ()

    def end_attack(self, was_thrown: bool) -> None:
        self.is_winding_up = False
        self._thrown = (self._thrown + 1) % self.volleys[self.phase] if was_thrown else 0
        rest = self.rests[self.phase] * self.patience
        self._rest = 0 if self._thrown else steps(rest * self.random.uniform(0.8, 1.2))

    def take_hit(self) -> bool:
        """Whether that cost it a heart."""
        self.hits_left -= 1
        if self.hits_left % HITS_PER_HEART:
            return False
        self.recovering = RECOVERY_STEPS
        self.bound_for = self._far_end()
        return True

    def strike_part(self, part: Part) -> Sequence[Event]:
        part.hits_left -= 1
        return [BossMoved("part_cracked" if part.hits_left else "part_broken", part.x, part.y)]

    def _act(self, board: Board) -> Sequence[Event]:
        """Its own way of moving. This one paces from end to end."""
        if self._advance():
            self.bound_for = self._far_end()
        return ()

    def _advance(self) -> bool:
        """Move toward `bound_for`, and say whether it is there. It stands still to wind up."""
        if not self.is_winding_up:
            stride = self.speed * STEP
            left = self.bound_for - self.place
            self.place = self.bound_for if abs(left) <= stride else self.place + math.copysign(stride, left)
            self.x, self.y = self.patrol.point(self.place)
        return self.place == self.bound_for

    def _far_end(self) -> float:
        return self.patrol.length if self.place < self.patrol.length / 2 else 0

    def _elsewhere(self, places: Sequence[float]) -> float:
        """One of them at random, and well away from here if any is."""
        away = [place for place in places if abs(place - self.place) > self.patrol.length / 5]
        return self.random.choice(away or places)

    def _as_target(self) -> Target:
        role = Role.FOE if self.is_in_reach else Role.LURKER
        return Target(self.x, self.y, self.radius, role, self.velocity)

    def _moved(self, move: str) -> list[Event]:
        return [BossMoved(move, self.x, self.y)]


class Swimmer(Boss, ABC):
    """One that can be hit only while it is up for air."""

    @property
    @abstractmethod
    def breath(self) -> float:
        """From 1 as it comes up to 0 as it dives."""
