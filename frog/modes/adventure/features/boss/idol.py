"""The idol hides behind a shield that totems hold up. Each needs a gap of its own, and then time is short."""

import math
from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.core.geometry import (
    GOLDEN_ANGLE,
    HUD_HEIGHT,
    Point,
    ahead,
    clamped,
    direction,
    distance_to_line,
    on_board,
)
from frog.core.state import Kept, require
from frog.marbles.rules.missiles import Missile
from frog.marbles.rules.targets import Role, Target
from frog.modes.adventure.features.boss.boss import TIMER, Boss, Part
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.features.footing import on_a_track
from frog.rolling.rules.board import Board
from frog.rolling.rules.level import RollingLevel

TOTEM_RADIUS = 30
_TOTEMS = 2, 3, 4
_OPEN_SECONDS = 12, 10, 8
WARNING_STEPS = steps(2.5)  # The shield flickers for so long before it is back.
_SPACING = 150


class Idol(Boss):
    kind = "idol"
    own_attacks = ("stones",)
    radius = 70
    reach = 50
    speeds = 150, 150, 150
    rests = 7, 6, 6
    volleys = 1, 2, 3

    kept = Kept(open_for=TIMER)

    def __init__(self, patrol: Patrol, hearts: int, level: RollingLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        self.open_for = 0  # Steps until the shield is back.
        self.plinths = _plinths(patrol, level)
        self._raise_shield()

    def restored(self, game: object) -> None:
        super().restored(game)
        require(self.parts, "there are no totems")
        require(self.open_for or any(totem.hits_left for totem in self.parts), "nothing holds the shield up")
        for totem in self.parts:
            totem.x, totem.y = min(self.plinths, key=lambda plinth: math.dist(plinth, (totem.x, totem.y)))

    @classmethod
    def must_reach(cls, patrol: Patrol, level: RollingLevel) -> list[list[Point]]:
        return [[point] for point in (*_plinths(patrol, level), patrol.point(patrol.length / 2))]

    @property
    def is_shielded(self) -> bool:
        return not self.open_for

    @property
    def open_steps(self) -> int:
        return steps(_OPEN_SECONDS[self.phase] * self.patience)

    def is_hurt_by(self, missile: Missile) -> bool:
        return not self.is_shielded

    def take_hit(self) -> bool:
        if lost_a_heart := super().take_hit():
            self.open_for = 1
        return lost_a_heart

    def strike_part(self, part: Part) -> Sequence[Event]:
        broken = super().strike_part(part)
        if any(each.hits_left for each in self.parts):
            return broken
        self.open_for = self.open_steps
        return [*broken, *self._moved("shield_down")]

    def _act(self, board: Board) -> Sequence[Event]:
        if not self.open_for:
            return ()
        self.open_for -= 1
        if self.open_for:
            return self._moved("shield_flickers") if self.open_for == WARNING_STEPS else ()
        self._raise_shield()
        return self._moved("shield_up")

    def _raise_shield(self) -> None:
        """There is always a totem on each side, so that one gap will not do for them all."""
        left, right = (self.random.sample(side, 2) for side in (self.plinths[:2], self.plinths[2:]))
        plinths = [left[0], right[0], *self.random.sample([left[1], right[1]], 2)]
        self.parts = [Part(*plinth, TOTEM_RADIUS) for plinth in plinths[: _TOTEMS[self.phase]]]

    def _as_target(self) -> Target:
        target = super()._as_target()
        return target._replace(role=Role.OBSTACLE) if self.is_shielded and self.is_in_reach else target


def _plinths(patrol: Patrol, level: RollingLevel) -> list[Point]:
    """The idol sits at the middle of its path. Totems stand along the rest, or beside it if that is short."""
    idol = patrol.point(patrol.length / 2)
    if patrol.length >= 4 * _SPACING:
        wanted = [patrol.point(patrol.length * share) for share in (0, 0.25, 0.75, 1)]
    else:
        across = direction(idol, level.frog) + math.pi / 2
        wanted = [ahead(idol, across, _SPACING * place) for place in (-1.7, -1, 1, 1.7)]
    plinths: list[Point] = []
    for place in wanted:
        nearest_first = (ahead(place, index * GOLDEN_ANGLE, 16 * math.sqrt(index)) for index in range(900))
        plinths.append(next((at for at in nearest_first if _has_room(at, idol, plinths, level)), place))
    return [clamped(plinth, TOTEM_RADIUS) for plinth in plinths]


def _has_room(at: Point, idol: Point, plinths: Sequence[Point], level: RollingLevel) -> bool:
    """A totem that the idol hid from the frog could never be broken."""
    return (
        on_board(*at, -TOTEM_RADIUS)
        and at[1] > HUD_HEIGHT + 2 * TOTEM_RADIUS
        and min(math.dist(at, idol), math.dist(at, level.frog)) > Idol.radius + 2 * TOTEM_RADIUS
        and all(math.dist(at, other) > 2.5 * TOTEM_RADIUS for other in plinths)
        and distance_to_line(idol, level.frog, at) > Idol.radius + level.ball_size / 2
        and not on_a_track(level, (at, at), TOTEM_RADIUS)
    )
