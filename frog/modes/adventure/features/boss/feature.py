"""A boss in the game: the missiles that meet it, and the attacks that it throws."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from pydantic import Field

from frog.content.levelfile.findings import Finding
from frog.core.events import Bonus, Event, Scored
from frog.core.game import STEP
from frog.core.geometry import Point
from frog.core.state import PART, Kept, ListOf, Maybe, Number, OneOf, require
from frog.marbles.rules.targets import Role, Target
from frog.modes.adventure.features.boss.attacks import (
    ATTACK,
    ATTACK_RADIUS,
    ATTACKS,
    SURGE_PACE,
    Afflictions,
    Attack,
)
from frog.modes.adventure.features.boss.boss import ENTRANCE_STEPS
from frog.modes.adventure.features.boss.events import (
    AttackShown,
    AttackStopped,
    AttackThrown,
    BossBeaten,
    BossEntered,
    BossEvent,
    BossHit,
    Glanced,
)
from frog.modes.adventure.features.boss.file import BOSSES, BossFile
from frog.modes.adventure.features.boss.hurry import Hurry
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.modes.adventure.features.boss.warnings import path_warnings
from frog.rolling.features.footing import off_the_board
from frog.rolling.rules.board import Board
from frog.rolling.rules.feature import Feature, LevelField, Sweep
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

HIT_POINTS, HEART_POINTS, PARRY_POINTS = 100, 500, 50


class BossFeature(Feature):
    id = "boss"
    level_field: ClassVar[LevelField | None] = (
        BossFile | None,
        Field(default=None, description="A boss to beat, instead of a goal. The chain never stops coming."),
    )

    kept = Kept(
        boss=PART,
        shown=Maybe(ATTACK),
        thrown=ListOf(ATTACK, most=50),
        afflictions=PART,
        hurry=Number(1, 100).at("_hurried_pace"),
        turns=ListOf(OneOf(ATTACKS), into=deque).at("_turns"),
    )

    def __init__(self, level: RollingLevel, random: Random) -> None:
        super().__init__(level, random)
        file: BossFile = level.features[self.id]
        self.boss = BOSSES[file.kind](Patrol(file.path), file.hearts, level, random)
        self.shown: Attack | None = None  # The one that it is winding up.
        self.thrown: list[Attack] = []
        self.afflictions = Afflictions()
        self._hurry, self._hurried_pace = Hurry(level, self.boss.patrol), 1.0
        self._turns = deque(self.boss.own_attacks if file.attacks is None else file.attacks)

    def restored(self, _game: object) -> None:
        require(self.boss.is_winding_up == bool(self.shown), "the boss is winding up no attack")
        require(not self.shown or self.shown.age < 0, "an attack is overdue")

    @classmethod
    def applies_to(cls, level: RollingLevel) -> bool:
        """Endless play, and any other variant, is on the board alone."""
        return bool(level.features[cls.id]) and not level.variant

    @classmethod
    def errors(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        for index, point in enumerate(level.features[cls.id].path):
            yield from off_the_board((cls.id, "path", index), "this point of the boss's path", point)

    @classmethod
    def warnings(cls, level: RollingLevel, layout: Layout) -> Iterator[Finding]:
        return path_warnings(level, layout, level.features[cls.id], (cls.id, "path"))

    @property
    def targets(self) -> Sequence[Target]:
        return [*self.boss.targets, *map(_as_target, self.thrown)]

    def chain_pace(self, pace: float) -> float:
        hurry = self._hurried_pace if pace >= 1 else 1  # It would undo a power-up that slows the chain.
        return pace * max(hurry, SURGE_PACE if self.afflictions.surge else 1) if pace > 0 else pace

    def step(self, board: Board) -> Sequence[Event]:
        if not self.boss.hits_left:
            return ()
        self.afflictions.step()
        self._hurried_pace = self._hurry.pace(board.chains) if self.boss.age >= ENTRANCE_STEPS else 1
        happened: list[Event] = [] if self.boss.age else [BossEntered()]
        happened += [*self.boss.step(board), *self._wind_up(board)]
        for attack in list(self.thrown):
            attack.step(board)
            if attack.has_arrived(board):
                self.thrown.remove(attack)
                happened += attack.land(board, self.afflictions)
        return self._signed(happened)

    def sweep(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        return self._signed(self._meet(board, sweep))

    def _signed(self, events: Sequence[Event]) -> list[Event]:
        return [replace(e, boss=self.boss.kind) if isinstance(e, BossEvent) else e for e in events]

    def _meet(self, board: Board, sweep: Sweep) -> Sequence[Event]:
        boss, size = self.boss, self.level.ball_size
        for attack in self.thrown:
            if sweep.touches(attack.at, ATTACK_RADIUS, size):
                sweep.stop(attack.at)
                self.thrown.remove(attack)
                scored = Scored(PARRY_POINTS, *attack.at, bonuses=(Bonus("shot_down"),))
                return [AttackStopped(attack.id, *attack.at), scored]
        if boss.is_in_reach and sweep.touches((boss.x, boss.y), boss.radius, size):
            sweep.stop((boss.x, boss.y))
            at = sweep.missile.point(sweep.missile.flown)
            return (
                self._hit(board, at, sweep.missile.rebounds)
                if sweep.missile.hurts and boss.is_hurt_by(sweep.missile)
                else [Glanced(*at)]
            )
        for part in boss.guards:
            if sweep.touches((part.x, part.y), part.radius, size):
                sweep.stop((part.x, part.y))
                return boss.strike_part(part) if sweep.missile.hurts else [Glanced(*sweep.end)]
        return ()

    def _wind_up(self, board: Board) -> Sequence[Event]:
        if attack := self.shown:
            attack.step(board)
            if attack.age < 0:
                return ()
            self.shown = None
            self.thrown.append(attack)
            self.boss.end_attack(was_thrown=True)
            return [AttackThrown(attack.id)]
        if not (self._turns and self.boss.is_due_to_attack()):
            return ()
        self.shown = ATTACKS[self._turns[0]](board, self.boss.muzzle, self.random)
        self._turns.rotate(-1)
        return [AttackShown(self.shown.id), *self.boss.wind_up()]

    def _hit(self, board: Board, at: Point, rebounds: int) -> list[Event]:
        boss, phase = self.boss, self.boss.phase
        lost_a_heart = boss.take_hit()
        happened = [
            BossHit(*at, lost_a_heart, boss.hits_left > 0 and boss.phase != phase, rebounds),
            Scored(HEART_POINTS if lost_a_heart else HIT_POINTS, *at),
        ]
        if self.shown:
            happened.append(AttackStopped(self.shown.id, boss.x, boss.y))
            self.shown = None
            boss.end_attack(was_thrown=False)
        if not boss.hits_left:
            happened += [AttackStopped(attack.id, *attack.at) for attack in self.thrown]
            self.thrown, self.afflictions, board.shooter.stunned = [], Afflictions(), 0
            boss.last_x, boss.last_y = boss.x, boss.y
            happened.append(BossBeaten(board.clear()))
        return happened


def _as_target(attack: Attack) -> Target:
    velocity = (attack.at[0] - attack.last_at[0]) / STEP, (attack.at[1] - attack.last_at[1]) / STEP
    goal = attack.goal if attack.targets_the_frog else None
    return Target(*attack.at, ATTACK_RADIUS, Role.THREAT, velocity, heading_for=goal)
