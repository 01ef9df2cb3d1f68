"""What a boss throws. Each is shown first, then flies, and any missile can bring it down on the way."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import steps
from frog.core.geometry import HUD_HEIGHT, Point, between, clamp, clamped, on_board
from frog.core.state import POINT, WHOLE, Capped, Kept, Kinds, MapOf, Maybe, require
from frog.marbles.rules.balls import BALL, COLORS, Ball, Color
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes.adventure.features.boss.events import AttackLanded
from frog.rolling.rules.board import Board
from frog.rolling.rules.scoring import Combo

TELL_STEPS = steps(0.8)
ATTACK_RADIUS = 24
STUN_STEPS, MUD_STEPS, SURGE_STEPS = steps(1.5), steps(7), steps(3.5)
MUD_RADIUS = 3.2  # Diameters.
SURGE_PACE = 2.5
_ASTRAY = 5000  # Pixels. It may follow its ball off the board, but never so far.
_FAR = 300  # Pixels. A ball this far off is preferred, so that there is time to shoot the attack down.


@dataclass
class Afflictions:
    """What the attacks have left behind, in steps to go."""

    surge: int = 0
    mud: dict[Ball, int] = field(default_factory=dict)

    kept = Kept(surge=Capped(SURGE_STEPS), mud=MapOf(BALL, Capped(MUD_STEPS, least=1)))

    def step(self) -> None:
        self.surge = max(0, self.surge - 1)
        for ball, left in list(self.mud.items()):
            self.mud[ball] = left - 1
            if left == 1:
                ball.muddy = False
                del self.mud[ball]


class Attack(ABC):
    id: ClassVar[str]
    flight_steps: ClassVar[int] = steps(1.6)
    targets_the_frog: ClassVar[bool] = False

    kept = Kept(origin=POINT, at=POINT, last_at=POINT, goal=POINT, age=WHOLE)

    def __init__(self, board: Board, origin: Point, random: Random) -> None:
        self.origin = self.at = self.last_at = origin
        self.goal = self._choose(board, random)  # Known from the start, so that it can be shown.
        self.age = -TELL_STEPS  # It is thrown at 0.

    def restored(self, _game: object) -> None:
        places = self.origin, self.at, self.last_at, self.goal
        require(all(on_board(*place, margin=_ASTRAY) for place in places), "an attack is far off the board")
        self.age = max(self.age, -TELL_STEPS)

    @property
    def progress(self) -> float:
        """Of its flight, from 0 to 1."""
        return clamp(self.age / self.flight_steps)

    def step(self, board: Board) -> None:
        self.age += 1
        self.last_at, self.at = self.at, between(self.origin, self.goal, self.progress)

    def has_arrived(self, board: Board) -> bool:
        return self.age >= self.flight_steps

    @abstractmethod
    def _choose(self, board: Board, random: Random) -> Point: ...

    @abstractmethod
    def land(self, board: Board, afflictions: Afflictions) -> list[Event]: ...

    def _landed(self, has_struck: bool) -> list[Event]:
        return [AttackLanded(self.id, *self.at, has_struck)]


class Stun(Attack):
    """It goes to where the frog was as the warning began, so a frog that can move can dodge."""

    id = "stun"
    flight_steps = steps(1.4)
    targets_the_frog = True

    def _choose(self, board: Board, random: Random) -> Point:
        return board.shooter.frog.x, board.shooter.frog.y

    def has_arrived(self, board: Board) -> bool:
        return self._touches_frog(board) or super().has_arrived(board)

    def land(self, board: Board, afflictions: Afflictions) -> list[Event]:
        """A dizzy frog could not have stopped it, so it is not made to wait any longer."""
        if has_struck := self._touches_frog(board) and not board.shooter.stunned:
            board.shooter.stunned = STUN_STEPS
        return self._landed(has_struck)

    def _touches_frog(self, board: Board) -> bool:
        frog = board.shooter.frog
        return not board.shooter.mount.is_moving and math.dist(self.at, (frog.x, frog.y)) < FROG_RADIUS


class Surge(Attack):
    """It goes to an entrance, and drives every chain on."""

    id = "surge"

    def _choose(self, board: Board, random: Random) -> Point:
        track = random.choice(board.level.course.tracks)
        places = [track.point(track.first_in_view + along) for along in range(1, 8)]
        return clamped(next(filter(_is_below_the_hud, places), places[0]), ATTACK_RADIUS)

    def land(self, board: Board, afflictions: Afflictions) -> list[Event]:
        afflictions.surge = SURGE_STEPS
        return self._landed(True)


class _AtABall(Attack):
    """It follows its ball, and falls where that last was if it has gone."""

    _ball: Ball | None

    kept = Kept(ball=Maybe(BALL).at("_ball"))

    def _choose(self, board: Board, random: Random) -> Point:
        course = board.level.course
        places = {ball: (seen.x, seen.y) for ball in board if not (seen := ball.seen(course)).hidden}
        far = [
            ball for ball, at in places.items() if math.dist(at, self.origin) > _FAR and _is_below_the_hud(at)
        ]
        self._ball = random.choice(far or list(places)) if places else None
        return places[self._ball] if self._ball else course.tracks[0].point(course.tracks[0].first_in_view)

    def step(self, board: Board) -> None:
        if self._ball:
            self.goal = self._ball.position(board.level.course.tracks[self._ball.track])
        super().step(board)


class Mud(_AtABall):
    id = "mud"

    def land(self, board: Board, afflictions: Afflictions) -> list[Event]:
        splashed = [ball for ball in board.within(self.at, MUD_RADIUS) if ball.color in COLORS]
        for ball in splashed:
            ball.muddy, afflictions.mud[ball] = True, MUD_STEPS
        return self._landed(bool(splashed))


class Stone(_AtABall):
    """It is lobbed over whatever is in the way, and then goes in as a shot would."""

    id = "stones"

    def has_arrived(self, board: Board) -> bool:
        return self.age >= 0 and math.dist(self.at, self.goal) < 1.1 * board.level.ball_size

    def land(self, board: Board, afflictions: Afflictions) -> list[Event]:
        hit = board.colliders.first_hit(self.last_at, self.goal, board) if self.last_at != self.goal else None
        landed = [board.land(Ball(Color.STONE, 0), hit, Combo())] if hit else []
        return [*self._landed(bool(hit)), *landed]


def _is_below_the_hud(place: Point) -> bool:
    return place[1] > HUD_HEIGHT + ATTACK_RADIUS


ATTACKS: dict[str, type[Attack]] = {attack.id: attack for attack in (Stun, Mud, Stone, Surge)}
ATTACK = Kinds(Attack, lambda kind, game: kind(game.board, game.level.frog, Random(0)))
